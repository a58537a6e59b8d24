#include "drivers/spark/spark_changes.h"

#include <algorithm>

#include "base/json.h"
#include "base/paths.h"
#include "drivers/common/local_files.h"
#include "drivers/common/scripted_changes.h"
#include "drivers/spark/spark_session.h"
#include "drivers/spark/write_modes.h"
#include "text/strings.h"

namespace limno {
namespace {

// All sessions are threads of one Spark session.
class SparkChanges : public ScriptedChanges {
 public:
  SparkChanges(const Setup& setup, const std::string& folder, const Job& job)
      : ScriptedChanges(setup, changeSqlOf(setup)),
        mode_(writeModeOf(setup)),
        metadataPaths_(mode_.metadataPaths),
        spark_(SparkSession::start(setup, folder, job)) {
    runIfAny("session", 0, job);
  }

  SqlFacts facts() const override { return spark_->facts(); }
  void openSessions(int /*count*/, const Job& /*job*/) override {}

  StoredFiles files(const Job& job) override {
    StoredFiles stored;
    for (const std::string& name : withPending(table())) {
      for (StoredFile& file : filesIn(locationOf(name, job), job))
        stored.files.push_back({name + file.path, file.bytes, file.isMetadata});
    }
    return stored;
  }

  std::optional<LiveFiles> liveFiles(const Job& job) override {
    if (dialect().has("live files")) return ScriptedChanges::liveFiles(job);
    LiveFiles live;
    for (const std::string& name : withPending(table())) {
      const std::vector<uint64_t> totals =
          spark_->ask({{"op", "live_files"}, {"format", mode_.format}, {"path", locationOf(name, job)}}, job)
              .at("totals");
      live = {live.dataFiles + totals.at(0), live.deleteFiles + totals.at(1), live.bytes + totals.at(2)};
    }
    return live;
  }

  void killWriter() override { spark_->channel().kill(); }

  // A format's own catalog still lists the table, but the session catalog starts out empty.
  void restartWriter(const Job& job) override {
    spark_->restart(job);
    runIfAny("session", 0, job);
    for (const std::string& name :
         spark_->format().catalog == nullptr ? withPending(table()) : ColumnNames()) {
      const std::string clauses =
          mode_.format == "hudi" ? keyedLayout(setup(), shape()).clauses.text(setup()) : "";
      spark_->run(fmt::format("CREATE TABLE IF NOT EXISTS {} USING {} {} LOCATION {}", name, mode_.format,
                              clauses, sparkText(locationOf(name, job))),
                  job);
    }
    makeView(job);
  }

  bool recover(const Job& job) override { return spark_->stopStatement(job); }
  std::optional<uint64_t> peakMemory() const override { return spark_->peakMemory(); }
  std::string errorLogTail() override { return spark_->errorLogTail(); }

 private:
  void execute(const std::string& statement, int /*session*/, const Job& job) override {
    spark_->run(statement, job);
  }

  NativeAnswer select(const std::string& query, int /*session*/, const Job& job) override {
    return spark_->channel().askForAnswer({{"op", "sql"}, {"sql", query}, {"times_planning", true}}, job);
  }

  void offer(const StagedTable& batch, const std::string& name, const Job& job) override {
    StagedTable fetched = batch;
    spark_->fetch(fetched, job);
    spark_->view(fetched, job, name);
  }

  std::vector<std::string> replaceTable(const std::string& earlier, const Job& job) override {
    try {
      for (const std::string& name : earlier.empty() ? ColumnNames() : withPending(earlier))
        spark_->dropTable(name, job);
    } catch (const EngineError&) {
      job.checkpoint();  // A table that a failure left half made goes with the namespace.
    }
    const KeyedLayout layout = keyedLayout(setup(), shape());
    std::vector<std::string> definitions;
    definitions.reserve(layout.columns.size());
    for (const Column& column : layout.columns)
      definitions.push_back(sparkName(column.name) + " " + dialect().typeOf(column));
    spark_->run(fmt::format("CREATE TABLE {} ({}) USING {} {}", table(), joined(definitions, ", "),
                            mode_.format, layout.clauses.text(setup())),
                job);
    std::vector<std::string> settings{fmt::format("format = {}", mode_.format),
                                      fmt::format("mode = {}", mode_.name)};
    if (!layout.clauses.clause.empty()) settings.push_back(layout.clauses.clause);
    for (const auto& [name, value] : layout.clauses.allProperties(setup()))
      settings.push_back(fmt::format("{} = {}", name, value));
    for (const auto& [name, value] : setup().settings) {
      if (!name.starts_with("table.")) settings.push_back(fmt::format("{} = {}", name, value));
    }
    return settings;
  }

  SqlPlaceholders ownMarks() const override {
    return {{"{catalog}", spark_->catalog()},
            {"{namespace}", spark_->ownNamespace()},
            {"{format}", std::string(mode_.format)},
            {"{plain_cluster_by}", setup().option("cluster_by")}};
  }

  const std::string& locationOf(const std::string& name, const Job& job) {
    if (!locations_.contains(name)) locations_[name] = spark_->locationOf(name, job);
    return locations_.at(name);
  }

  std::vector<StoredFile> filesIn(const std::string& location, const Job& job) {
    std::vector<StoredFile> files;
    if (!spark_->facts().tablesPath.empty()) {
      files =
          filesBelow(location.substr(location.starts_with("file:") ? std::string_view("file:").size() : 0),
                     metadataPaths_);
      // Hadoop keeps a checksum beside each local file, which no other store has.
      std::erase_if(files, [](const StoredFile& file) {
        return file.path.ends_with(".crc") && fileName(file.path).starts_with('.');
      });
      return files;
    }
    const Json reply = spark_->ask({{"op", "files"}, {"path", location}}, job);
    for (const Json& entry : reply.at("files")) {
      const std::string path = "/" + entry.at(0).get<std::string>();
      files.push_back({path, entry.at(1), std::regex_search(path, metadataPaths_)});
    }
    return files;
  }

  const WriteMode& mode_;
  std::regex metadataPaths_;
  std::unique_ptr<SparkSession> spark_;
  std::map<std::string, std::string> locations_;  // by table
};

}  // namespace

std::unique_ptr<ChangeEngine> startSparkChanges(const Setup& setup, const std::string& folder,
                                                const Job& job) {
  return std::make_unique<SparkChanges>(setup, folder, job);
}

}  // namespace limno
