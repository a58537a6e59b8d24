// This driver runs a Spark Structured Streaming job that writes into PostgreSQL.

#include "base/json.h"
#include "drivers/common/stream_sql.h"
#include "drivers/postgres/postgres_sink.h"
#include "drivers/spark/packages.h"
#include "drivers/spark/spark_stream.h"

namespace limno {
namespace {

Setup withoutSinkSettings(Setup setup) {
  std::erase_if(setup.settings, [](const auto& setting) { return setting.first.starts_with(kSinkSettings); });
  return setup;
}

class SparkIntoPostgres : public SparkStream {
 public:
  SparkIntoPostgres(const Setup& setup, const std::string& folder, const Job& job)
      : SparkStream(withoutSinkSettings(setup), folder, job), sink_(setup, job) {}
  // Spark must stop before the schema that it writes into is dropped.
  ~SparkIntoPostgres() override { stopSpark(); }

  SqlFacts facts() const override { return {spark().facts().version + ", " + sink_.version(), "disk"}; }
  void load(const std::vector<StagedTable>& tables, const Job& job) override { sink_.load(tables, job); }
  void begin(const StreamTask& task, const Job& job) override { launch(task, sink_.prepare(task, job), job); }

 private:
  std::optional<uint64_t> peakMemorySinceRestart() const override {
    return sink_.peakMemoryWith(spark().peakMemory());
  }

  PostgresSink sink_;
};

std::string streamSql(const Setup& /*setup*/) {
  return streamSqlText({"postgres", "spark"}, "double precision");
}

void install(const Setup& setup, const Job& job) {
  SparkPackages(setup, SparkUse::Stream).install(false, job);
  installEngine(readySetup("postgres"), job);
}

}  // namespace

Driver sparkPostgresDriver() {
  return intoPostgres(
      {.name = "spark-postgres",
       .readiness = [](const Setup& setup) { return withPostgresSink(sparkStreamReadiness(setup), setup); },
       .install = install,
       .offers = {offerOf<StreamEngine>(makeEngine<SparkIntoPostgres>,
                                        {.sql = streamSql, .whyNot = whyNoPostgresSink})}});
}

}  // namespace limno
