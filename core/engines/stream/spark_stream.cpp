#include "engines/stream/spark_stream.h"

#include "base/json.h"
#include "base/paths.h"
#include "engines/java.h"
#include "engines/setup_options.h"
#include "engines/spark/session_settings.h"
#include "engines/spark/spark_session.h"
#include "engines/stream/postgres_sink.h"
#include "engines/stream/worker_stream.h"
#include "stream/star_schema.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kFacts = "lineorder";

// Spark by itself, with what suits batches of a second.
Setup sparkOf(Setup setup) {
  setup.engine = "spark";
  std::erase_if(setup.settings, [](const auto& setting) { return setting.first.starts_with(kSinkSettings); });
  setup.settings.insert({{"spark.driver.extraJavaOptions", "-XX:+UseParallelGC"},
                         // The default starts a process for each file that it renames.
                         {"spark.sql.streaming.checkpointFileManagerClass",
                          "org.apache.spark.sql.execution.streaming.FileSystemBasedCheckpointFileManager"},
                         // A query must see what the job's own session has committed.
                         {"catalog.cache-enabled", "false"}});
  if (!runsOnCluster(setup) && setup.threads)
    setup.settings.insert({"spark.sql.shuffle.partitions", std::to_string(*setup.threads)});
  return setup;
}

class SparkStream : public WorkerStream {
 public:
  SparkStream(const Setup& setup, const std::string& folder, const Job& job) : folder_(folder) {
    const SparkPackages packages(sparkOf(setup), SparkUse::Stream);
    std::vector<std::string> jars = packages.jars();
    std::ranges::copy(packages.ownJars(), std::back_inserter(jars));
    const std::string jar =
        buildStreamJob({"StreamTask", "Receipt", "Reporter", "PostgresTable", "SparkJob"}, jars, folder, job);
    spark_ = SparkSession::start(sparkOf(setup), folder, job, jar);
  }

 protected:
  SparkSession& spark() const { return *spark_; }
  void launchWithCheckpoints(Json task, const Job& job) {
    task["checkpoints"] = "file:" + joinPath(folder_, task.at("input"));
    launch(task, job);
  }
  void stopSpark() { spark_.reset(); }

 private:
  WorkerChannel& channel() override { return spark_->channel(); }

  std::string folder_;
  std::unique_ptr<SparkSession> spark_;
};

class SparkIntoPostgres : public SparkStream {
 public:
  SparkIntoPostgres(const Setup& setup, const std::string& folder, const Job& job)
      : SparkStream(setup, folder, job), sink_(setup, job) {}
  // Before the schema that it writes into goes.
  ~SparkIntoPostgres() override { stopSpark(); }

  SqlFacts facts() const override { return {spark().facts().version + ", " + sink_.version(), "disk"}; }
  void load(const std::vector<StagedTable>& tables, const Job& job) override { sink_.load(tables, job); }
  void begin(const StreamTask& task, const Job& job) override {
    launchWithCheckpoints(sink_.prepare(task, job), job);
  }
  std::optional<uint64_t> peakMemory() const override { return sink_.peakMemoryWith(spark().peakMemory()); }

 private:
  PostgresSink sink_;
};

SparkSettings tableProperties(const Setup& setup) {
  if (formatOf(setup) == "paimon") {
    return {{"primary-key", "lo_orderkey,lo_linenumber"},
            {"bucket", setup.option("buckets", std::to_string(*setup.threads))},
            {"sequence.field", "lo_event"},
            {"rowkind.field", "limno_change"}};
  }
  // Deletion vectors, so that no batch rewrites a file.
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
    for (const std::string& sql : sql_.statements("session")) spark().run(sql, job);
  }

  void begin(const StreamTask& task, const Job& job) override {
    spark().dropTable(kFacts, job);
    for (const std::string& sql : sql_.statements("create")) spark().run(sql, job);
    launchWithCheckpoints(sql_.describe(task), job);
  }

  std::optional<uint64_t> peakMemory() const override { return spark().peakMemory(); }

 private:
  StreamSql sql_;
};

}  // namespace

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
  if (setup.has("schema")) return phrase("Limno changes only tables of its own, so 'schema' can't be used");
  if (setup.has("buckets") && (format != "paimon" || bucketsOf(setup) == 0))
    return phrase("only paimon takes 'buckets' here, and at least one");
  return {};
}

Readiness sparkStreamReadiness(const Setup& setup) {
  return SparkPackages(setup, SparkUse::Stream).readiness();
}

Engine sparkPostgresEngine() {
  return {
      .name = "spark-postgres",
      .storage = "disk",
      .access = "socket",
      .setupKeys = {"version", "connection", "sql", "settings"},
      .secondsToLoad = 600,
      .checkSetup = checkPostgresSink,
      .readiness = [](const Setup& setup) { return withPostgresSink(sparkStreamReadiness(setup), setup); },
      .install =
          [](const Setup& setup, const Job& job) {
            SparkPackages(setup, SparkUse::Stream).install(false, job);
            installEngine(readySetup("postgres"), job);
          },
      .startStreamEngine = [](const Setup& setup, const std::string& folder,
                              const Job& job) -> std::unique_ptr<StreamEngine> {
        return std::make_unique<SparkIntoPostgres>(setup, folder, job);
      },
      .streamSql = [](const Setup&) { return streamSqlText({"postgres", "spark"}, "double precision"); }};
}

}  // namespace limno
