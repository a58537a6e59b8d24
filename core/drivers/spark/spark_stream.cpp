#include "drivers/spark/spark_stream.h"

#include "base/json.h"
#include "base/paths.h"
#include "capabilities/lineorder.h"
#include "drivers/common/change_dialect.h"
#include "drivers/common/stream_setups.h"
#include "drivers/common/stream_sql.h"
#include "drivers/spark/session_settings.h"
#include "harness/install/java.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"

namespace limno {
namespace {

constexpr const char* kFacts = "lineorder";

// Returns the set-up of Spark by itself, with settings that suit batches of a second.
Setup sparkOf(Setup setup) {
  setup.engine = "spark";
  setup.settings.insert({{"spark.driver.extraJavaOptions", "-XX:+UseParallelGC"},
                         // The default manager starts a process for each file that it renames.
                         {"spark.sql.streaming.checkpointFileManagerClass",
                          "org.apache.spark.sql.execution.streaming.FileSystemBasedCheckpointFileManager"},
                         // A query must see what the job's own session has committed.
                         {"catalog.cache-enabled", "false"}});
  if (!runsOnCluster(setup) && setup.threads)
    setup.settings.insert({"spark.sql.shuffle.partitions", std::to_string(*setup.threads)});
  return setup;
}

SparkSettings tableProperties(const Setup& setup) {
  if (formatOf(setup) == "paimon") {
    return {{"primary-key", "lo_orderkey,lo_linenumber"},
            {"bucket", setup.option("buckets", std::to_string(*setup.threads))},
            {"sequence.field", "lo_event"},
            {"rowkind.field", "limno_change"}};
  }
  // Iceberg uses deletion vectors here, so that no batch rewrites a file.
  return {
      {"format-version", "3"}, {"write.merge.mode", "merge-on-read"}, {"write.distribution-mode", "none"}};
}

class SparkIntoLake : public SparkStream {
 public:
  SparkIntoLake(const Setup& setup, const std::string& folder, const Job& job)
      : SparkStream(setup, folder, job),
        sql_(setup,
             {{"{definitions}", sparkColumns(lineorderColumns())},
              {"{properties}", TableClauses{"", tableProperties(setup)}.text(setup)},
              {"{table}", fmt::format("{}.{}.{}", spark().catalog(), spark().ownNamespace(), kFacts)}}) {}

  SqlFacts facts() const override { return spark().facts(); }

  void load(const std::vector<StagedTable>& tables, const Job& job) override {
    for (StagedTable table : tables) {
      spark().fetch(table, job);
      spark().view(table, job);
      spark().run(fmt::format("CREATE TABLE {} USING {} AS SELECT * FROM {}", table.name,
                              spark().format().name, SparkSession::kSourceView),
                  job);
    }
    runSection("session", job);
  }

  void begin(const StreamTask& task, const Job& job) override {
    spark().dropTable(kFacts, job);
    runSection("create", job);
    Json description = sql_.describe(task);
    description["maintenance"] = maintenance();
    launch(task, description, job);
  }

 private:
  void runSection(const std::string& section, const Job& job) {
    for (const std::string& sql : sql_.statements(section)) spark().run(sql, job);
  }

  // The chores have the same SQL as in the changes suite.
  Json maintenance() const {
    const Setup& setup = spark().setup();
    const ChangeDialect dialect(setup, changeSqlFrom({"spark", formatOf(setup)}));
    const SqlPlaceholders marks{{"{catalog}", spark().catalog()},
                                {"{namespace}", spark().ownNamespace()},
                                {"{table}", kFacts},
                                {"{cluster_by}", setup.option("cluster_by")}};
    Json chores = maintenanceChores(setup);
    for (Json& chore : chores) {
      const std::string kind = chore.at("kind");
      chore["sql"] =
          dialect.statements(kind == "compact" && setup.has("cluster_by") ? "cluster" : kind, marks);
      chore["live_files"] = dialect.expression("live files", marks);
    }
    return chores;
  }

  void restartWorker(const Job& job) override {
    SparkStream::restartWorker(job);
    runSection("session", job);
  }

  std::optional<uint64_t> peakMemorySinceRestart() const override { return spark().peakMemory(); }

  StreamSql sql_;
};

}  // namespace

SparkStream::SparkStream(const Setup& setup, const std::string& folder, const Job& job)
    : WorkerStream(folder) {
  const SparkPackages packages(sparkOf(setup), SparkUse::Stream);
  std::vector<std::string> jars = packages.jars();
  std::ranges::copy(packages.ownJars(), std::back_inserter(jars));
  const std::string jar = buildStreamJob(
      {"StreamTask", "Receipt", "Digest", "Reporter", "Maintenance", "PostgresTable", "SparkJob"}, jars,
      folder, job);
  spark_ = SparkSession::start(sparkOf(setup), folder, job, jar);
}

std::unique_ptr<StreamEngine> startSparkLakeStream(const Setup& setup, const std::string& folder,
                                                   const Job& job) {
  return std::make_unique<SparkIntoLake>(setup, folder, job);
}

std::string sparkLakeStreamSql(const Setup& setup) {
  return streamSqlText({formatOf(setup), "spark"}, "double");
}

std::string whyNoSparkLakeStream(const Setup& setup) {
  const std::string format = formatOf(setup);
  if (format != "iceberg" && format != "paimon")
    return phrase("Spark has a job for spark-postgres, spark-iceberg and spark-paimon, but none for {}",
                  format);

  std::vector<std::string> maintenanceKeys = streamMaintenanceKeys();
  // Paimon keeps its table in the order of the primary key.
  if (format == "paimon") std::erase(maintenanceKeys, "cluster_by");
  return whyNotForJob(setup, {.onlyGuarantee = kExactlyOnce,
                              .maintenanceKeys = maintenanceKeys,
                              .takesBuckets = format == "paimon"});
}

Readiness sparkStreamReadiness(const Setup& setup) {
  return SparkPackages(setup, SparkUse::Stream).readiness();
}

}  // namespace limno
