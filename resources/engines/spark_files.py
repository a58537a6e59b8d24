"""Finds the files that the current version of a Delta or Hudi table is made of. Neither lists them in SQL."""

import re
from typing import Any


def without_wildcards(path: str) -> str:
    return re.sub(r"[][{}*?\\]", r"\\\g<0>", path)


def live_delta_files(spark: Any, location: str) -> list[int]:
    log = spark._jvm.org.apache.spark.sql.delta.DeltaLog.forTable(spark._jsparkSession, location)
    totals = [
        "count(*)",
        "count(DISTINCT deletionVector.pathOrInlineDv)",
        "coalesce(sum(size + coalesce(deletionVector.sizeInBytes, 0)), 0)",
    ]
    log.unsafeVolatileSnapshot().allFiles().createOrReplaceTempView("limno_files")
    return list(spark.table("limno_files").selectExpr(*totals).first())


def live_hudi_files(spark: Any, location: str) -> list[int]:
    """A log file counts as a delete file, as each read must merge it."""
    sql = "CALL show_fsview_latest(path => '{}', limit => 2147483647)".format(location.replace("'", "\\'"))
    groups = spark.sql(sql).collect()
    return [
        sum(group.data_file_size > 0 for group in groups),
        sum(group.num_delta_files for group in groups),
        sum(max(0, group.data_file_size) + group.total_delta_file_size for group in groups),
    ]
