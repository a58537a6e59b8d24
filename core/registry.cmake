# One line for each driver and each suite, in the order in which users see them. The first suite is the default,
# and so is the first driver that a plan can name.
limno_driver(worker workerDriver)
limno_driver(ease easeDriver)
limno_driver(sqlite sqliteDriver)
limno_driver(duckdb duckdbDriver USES drivers/worker)
limno_driver(postgres postgresDriver)
limno_driver(spark sparkDriver)
limno_driver(trino trinoDriver USES drivers/spark)
limno_driver(spark_postgres sparkPostgresDriver USES drivers/spark drivers/postgres)
limno_driver(flink flinkDriver USES drivers/postgres)

limno_suite(keyword)
limno_suite(sql)
limno_suite(changes)
limno_suite(stream)
