#include "drivers/flink/flink_lake.h"

#include "base/json.h"
#include "capabilities/lineorder.h"
#include "drivers/common/stream_setups.h"
#include "drivers/common/stream_sql.h"
#include "drivers/flink/flink_stream.h"
#include "harness/install/java.h"
#include "harness/plan/setup_options.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kTableSettings = "table.";

bool isPaimon(const Setup& setup) {
  return formatOf(setup) == "paimon";
}

FlinkProgram lakeProgram(const Setup& setup) {
  std::vector<std::string> jars = flinkJars(setup, true);
  std::ranges::copy(jarsIn(flinkFormatInstallation(setup).path("jars")), std::back_inserter(jars));
  // The job, a query and a compaction may run at once. Managed memory is taken only when it is used.
  const int slots = 3 * *setup.threads;
  return {{isPaimon(setup) ? "FlinkIntoPaimon" : "FlinkIntoIceberg", "FlinkIntoLake", "FlinkLakeRows",
           "Maintenance"},
          jars,
          {{"taskmanager.numberOfTaskSlots", std::to_string(slots)},
           {"taskmanager.memory.managed.size", fmt::format("{}m", 512 * slots)},
           {"taskmanager.memory.network.min", fmt::format("{}m", 32 * slots)},
           {"taskmanager.memory.network.max", fmt::format("{}m", 32 * slots)},
           // A query of seconds is quicker if its stages run at once, which needs a known number of slots.
           {"jobmanager.scheduler", "Default"},
           {"execution.batch-shuffle-mode", "ALL_EXCHANGES_PIPELINED"},
           {"table.exec.iceberg.infer-source-parallelism", "false"}}};
}

std::string tableOptions(const Setup& setup) {
  std::map<std::string, std::string> options = settingsUnder(setup, kTableSettings);
  if (isPaimon(setup)) {
    options.emplace("scan.infer-parallelism", "false");
    options.emplace("bucket", setup.option("buckets", std::to_string(*setup.threads)));
    if (setup.has("compact_every"))
      options.emplace("full-compaction.delta-commits", setup.option("compact_every"));
  } else {
    options.emplace("format-version", "2");
  }
  std::vector<std::string> pairs;
  pairs.reserve(options.size());
  for (const auto& [name, value] : options)
    pairs.push_back(fmt::format("{} = {}", enclosedIn(name, '\''), enclosedIn(value, '\'')));
  return joined(pairs, ", ");
}

std::string flinkType(ColumnType type) {
  return type.kind == ColumnType::Kind::Varchar ? "string" : type.name();
}

class FlinkIntoLake : public FlinkStream {
 public:
  FlinkIntoLake(const Setup& setup, const std::string& folder, const Job& job)
      : FlinkStream(setup, lakeProgram(setup), folder, job),
        setup_(setup),
        sql_(setup, {{"{definitions}", columnList(lineorderColumns(), flinkType, '`')},
                     {"{properties}", tableOptions(setup)}}) {}

  SqlFacts facts() const override {
    const std::string runtime = pinnedArtifacts("flink-" + formatOf(setup_), flinkVersion()).front();
    return {
        fmt::format("{}, {} {}", flinkVersion(), formatOf(setup_), runtime.substr(runtime.rfind(':') + 1)),
        "disk"};
  }

  void load(const std::vector<StagedTable>& tables, const Job& job) override {
    for (const StagedTable& table : tables)
      channel().ask({{"op", "table"}, {"table", tableToJson(table)}}, job);
  }

  void begin(const StreamTask& task, const Job& job) override {
    channel().ask({{"op", "sql"}, {"sql", sql_.statements("create")}}, job);
    Setup maintained = setup_;
    // Paimon's writers compact the table, as one of its options tells them.
    if (isPaimon(setup_)) maintained.options.erase("compact_every");
    Json description = sql_.describe(task);
    description["maintenance"] = maintenanceChores(maintained);
    launch(task, description, job);
  }

 private:
  Setup setup_;
  StreamSql sql_;
};

}  // namespace

Installation flinkFormatInstallation(const Setup& setup) {
  return {"flink-" + formatOf(setup), Installation("flink", setup.version).version()};
}

std::unique_ptr<StreamEngine> startFlinkLakeStream(const Setup& setup, const std::string& folder,
                                                   const Job& job) {
  return std::make_unique<FlinkIntoLake>(setup, folder, job);
}

std::string flinkLakeSql() {
  return streamSqlText({"flink"}, "double");
}

std::string whyNoFlinkLakeStream(const Setup& setup) {
  if (!setup.connection.empty())
    return phrase("a set-up has either '{}' or '{}', not both", "format", "connection");
  return whyNotForJob(setup, {.onlyGuarantee = kExactlyOnce,
                              .maintenanceKeys = {"compact_every", "expire_every"},
                              .takesBuckets = isPaimon(setup)});
}

}  // namespace limno
