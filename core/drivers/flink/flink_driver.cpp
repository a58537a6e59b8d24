#include "base/json.h"
#include "drivers/flink/flink_lake.h"
#include "drivers/flink/flink_stream.h"
#include "drivers/postgres/postgres_sink.h"
#include "harness/driver.h"
#include "harness/install/java.h"
#include "harness/install/package_tools.h"
#include "harness/plan/setup_keys.h"

namespace limno {
namespace {

constexpr const char* kName = "flink";

bool writesToLake(const Setup& setup) {
  return formatOf(setup) != "postgres";
}

Readiness readiness(const Setup& setup) {
  const Readiness flink = withJava(Installation(kName, setup.version).readiness());
  if (!writesToLake(setup)) return withPostgresSink(flink, setup);
  const Readiness format = flinkFormatInstallation(setup).readiness();
  return format.ready ? flink : format;
}

void install(const Setup& setup, const Job& job) {
  const Installation flink(kName, setup.version);
  flink.make(job, [&](const std::string& folder) {
    // The Flink project publishes its jars on PyPI as a source package, with no wheel.
    installWithPip({"apache-flink-libraries==" + flink.version()}, folder, job, PipSources::Allowed);
    installWithMaven(pinnedArtifacts(kName, flink.version()), folder, job, MavenScope::WithDependencies);
  });
  if (!writesToLake(setup)) return installEngine(readySetup("postgres"), job);
  flinkFormatInstallation(setup).make(job, [&](const std::string& folder) {
    installWithMaven(pinnedArtifacts("flink-" + formatOf(setup), flink.version()), folder, job);
  });
}

class FlinkIntoPostgres : public FlinkStream {
 public:
  FlinkIntoPostgres(const Setup& setup, const std::string& folder, const Job& job)
      : FlinkStream(setup, {{"FlinkIntoPostgres", "PostgresTable"}, flinkJars(setup, false)}, folder, job),
        sink_(setup, job) {}
  // Flink must stop before the schema that it writes into is dropped.
  ~FlinkIntoPostgres() override { stopFlink(); }

  SqlFacts facts() const override { return {flinkVersion() + ", " + sink_.version(), "disk"}; }
  void load(const std::vector<StagedTable>& tables, const Job& job) override { sink_.load(tables, job); }
  void begin(const StreamTask& task, const Job& job) override { launch(task, sink_.prepare(task, job), job); }

 private:
  std::optional<uint64_t> peakMemorySinceRestart() const override {
    return sink_.peakMemoryWith(FlinkStream::peakMemorySinceRestart());
  }

  PostgresSink sink_;
};

std::unique_ptr<StreamEngine> startStream(const Setup& setup, const std::string& folder, const Job& job) {
  if (writesToLake(setup)) return startFlinkLakeStream(setup, folder, job);
  return std::make_unique<FlinkIntoPostgres>(setup, folder, job);
}

std::string streamSql(const Setup& setup) {
  return writesToLake(setup) ? flinkLakeSql() : streamSqlText({"postgres"}, "double precision");
}

std::string whyNoStream(const Setup& setup) {
  return writesToLake(setup) ? whyNoFlinkLakeStream(setup) : whyNoPostgresSink(setup);
}

}  // namespace

Driver flinkDriver() {
  Driver driver = intoPostgres(
      {.name = kName,
       .formats = {"postgres", "paimon", "iceberg"},
       .readyFormats = {"paimon", "iceberg"},
       .readiness = readiness,
       .install = install,
       .offers = {offerOf<StreamEngine>(startStream, {.sql = streamSql, .whyNot = whyNoStream})}});
  driver.setupKeys.insert(driver.setupKeys.end(), {"format", "buckets", "compact_every", "expire_every"});
  return driver;
}

}  // namespace limno
