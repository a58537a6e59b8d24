// This file sends the worker protocol's requests for the sql suite.

#include "base/json.h"
#include "base/process_memory.h"
#include "capabilities/sql_engine.h"
#include "drivers/common/worker_channel.h"
#include "drivers/worker/worker_driver.h"
#include "text/strings.h"

namespace limno {
namespace {

Json layoutJson(const Layout& layout, const StagedTable& table) {
  const auto textOrNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json partitions = Json::array();
  for (const auto& [column, transform] : layout.partitions())
    partitions.push_back({{"column", column}, {"transform", textOrNull(transform)}});
  return {{"indexes", layout.indexes},
          {"partition_by", partitions},
          {"sort_by", layout.sortBy},
          {"buckets", layout.namedBuckets()},
          {"bucket_by",
           textOrNull(layout.bucketBy.empty() && !table.key.empty() ? table.key.front() : layout.bucketBy)},
          {"compression", textOrNull(layout.compression)},
          {"file_size", jsonOrNull(layout.fileBytes())}};
}

class WorkerSql : public SqlEngine {
 public:
  WorkerSql(const std::vector<std::string>& command, const Setup& setup, const std::string& folder,
            const Job& job)
      : layouts_(setup.layouts), channel_(command, setup.workingFolder, setup.environment) {
    Json reply = greetWorker(channel_, setup, folder,
                             {{"suite", "sql"}, {"options", setup.options}, {"sql", Json::array()}}, job);
    if (reply["suite"] != "sql") throw Unsupported(phrase("the worker does not offer the sql suite"));
    facts_ = {versionIn(reply), storageIn(reply), {}, reply["reopen"] == true};
    if (facts_.storage == "disk") facts_.tablesPath = setup.option("database", folder);
    facts_.givesProfiles = reply["profile"] == true;
    loadsParquet_ = reply["parquet"] == true;
    takesSettings_ = reply["set"] == true;
    takesClients_ = reply["clients"] == true;
    if (!setup.prepare.empty() && reply["prepare"] != true)
      throw Unsupported(phrase("it takes no 'prepare'"));
    checkLayoutsAgainst(reply["layout"]);
  }

  SqlFacts facts() const override { return facts_; }

  void load(const StagedTable& table, const Job& job) override {
    channel_.ask({{"op", "table"}, {"table", described(table)}, {"sql", Json::array()}}, job);
  }

  void reopen(const StagedTable& table, const Job& job) override {
    channel_.ask({{"op", "reopen"}, {"table", described(table)}, {"sql", Json::array()}}, job);
  }

  void prepare(const std::string& statement, const Job& job) override {
    channel_.ask({{"op", "prepare"}, {"sql", Json::array({statement})}}, job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    return askForBytes(table, job);
  }
  std::optional<uint64_t> bytesHeld(const Job& job) override { return askForBytes(nullptr, job); }

  NativeAnswer execute(const std::string& sql, const Job& job) override {
    return channel_.askForAnswer({{"op", "select"}, {"sql", Json::array({sql})}}, job);
  }

  SqlSession openSession(int client, const Job& job) override {
    if (!takesClients_) return SqlEngine::openSession(client, job);
    channel_.ask({{"op", "connect"}, {"client", client}, {"sql", Json::array()}}, job);
    return [this, client](const std::string& sql, const Job& asking) {
      return channel_.askForAnswer({{"op", "select"}, {"client", client}, {"sql", Json::array({sql})}},
                                   asking);
    };
  }

  std::optional<double> cpuSeconds() override { return channel_.reportedCpuSeconds(); }

  Profile profile(const std::string& sql, bool runs, const Job& job) override {
    return channel_.askForProfile({{"op", "profile"}, {"sql", Json::array({sql})}, {"runs", runs}}, job);
  }

  void set(const std::string& statement, const Job& job) override {
    if (!takesSettings_) return SqlEngine::set(statement, job);
    channel_.ask({{"op", "set"}, {"sql", Json::array({statement})}}, job);
  }

  void reset(const Job& job) override {
    if (takesSettings_) channel_.ask({{"op", "reset"}, {"sql", Json::array()}}, job);
  }

  std::optional<uint64_t> peakMemory() const override { return peakMemoryOfProcessTree(channel_.process()); }
  std::string errorLogTail() override { return channel_.errorLogTail(); }

 private:
  void checkLayoutsAgainst(const Json& offered) const {
    std::vector<std::string> keys;
    for (const Json& key : offered) {
      if (key.is_string()) keys.push_back(excerpt(key.get<std::string>()));
    }
    for (const auto& [table, layout] : layouts_) {
      if (const std::string cause = whyNotAmong(keys, layout, phrase("the worker")); !cause.empty())
        throw Unsupported(cause);
    }
  }

  std::optional<uint64_t> askForBytes(const Json& table, const Job& job) {
    Json reply = channel_.ask({{"op", "bytes"}, {"table", table}, {"sql", Json::array()}}, job);
    return reply["bytes"].is_number_unsigned() ? std::optional(reply["bytes"].get<uint64_t>()) : std::nullopt;
  }

  Json described(const StagedTable& table) const {
    Json json = tableToJson(loadsParquet_ ? table : asCsv(table));
    json["layout"] = layoutJson(layoutOf(layouts_, table.name), table);
    return json;
  }

  Layouts layouts_;
  WorkerChannel channel_;
  SqlFacts facts_;
  bool loadsParquet_ = false;
  bool takesSettings_ = false;
  bool takesClients_ = false;
};

}  // namespace

std::unique_ptr<SqlEngine> startSqlWorker(const std::vector<std::string>& command, const Setup& setup,
                                          const std::string& folder, const Job& job) {
  return std::make_unique<WorkerSql>(command, setup, folder, job);
}

}  // namespace limno
