#include "drivers/worker/worker_sql.h"

#include "base/json.h"
#include "base/process_memory.h"
#include "drivers/common/table_json.h"
#include "drivers/common/table_store.h"
#include "drivers/worker/worker_protocol.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {

WorkerSql::WorkerSql(const std::vector<std::string>& command, const Setup& setup, const std::string& folder,
                     const Json& furtherFields, const Job& job)
    : layouts_(setup.layouts), channel_(command, setup.workingFolder, setup.environment) {
  Json fields{{"suite", "sql"}, {"options", setup.options}, {"sql", Json::array()}};
  if (furtherFields.is_object()) fields.update(furtherFields);
  Json reply = greetWorker(channel_, setup, folder, fields, job);
  if (reply["suite"] != "sql") throw Unsupported(phrase("the worker does not offer the sql suite"));
  facts_ = {versionIn(reply), storageIn(reply), {}, reply["reopen"] == true};
  if (facts_.storage == "disk") facts_.tablesPath = setup.option("database", folder);
  facts_.givesProfiles = reply["profile"] == true;
  loadsParquet_ = reply["parquet"] == true;
  takesSettings_ = reply["set"] == true;
  takesClients_ = reply["clients"] == true;
  takesCancel_ = reply["cancel"] == true;
  if (!setup.prepare.empty() && reply["prepare"] != true) throw Unsupported(phrase("it takes no 'prepare'"));
  checkLayoutsAgainst(reply["layout"]);
}

// A server would go on with a query whose client has left.
WorkerSql::~WorkerSql() {
  if (!isOnServer_) return;
  try {
    const Job job = Job().withDeadline(kSecondsToTidyLake);
    if (!WorkerSql::recover(job) || !own_) return;
    ask("drop", {{"schema", own_->name()}}, job);
    own_->release();
  } catch (const std::exception&) {
    return;  // The next run drops it.
  }
}

void WorkerSql::enterSchema(const Setup& setup, const std::string& folder, const Job& job) {
  isOnServer_ = true;
  facts_.tablesPath.clear();
  facts_.keepsTables = setup.has("schema");
  if (!setup.has("schema")) {
    const std::string server = fmt::format("{} {} {} {}", setup.engine, setup.option("address"),
                                           setup.option("catalog_name"), setup.option("user"));
    OwnNamespace::removeLeftovers(server,
                                  [&](const std::string& name) { ask("drop", {{"schema", name}}, job); });
    own_.emplace(server, folder);
  }
  ask("enter", {{"schema", own_ ? own_->name() : setup.option("schema")}, {"makes", own_.has_value()}}, job);
}

Json WorkerSql::ask(const char* operation, Json fields, const Job& job) {
  fields["op"] = operation;
  fields.emplace("sql", Json::array());
  return channel_.ask(std::move(fields), job);
}

void WorkerSql::load(const StagedTable& table, const Job& job) {
  ask("table", {{"table", described(table)}}, job);
}

void WorkerSql::reopen(const StagedTable& table, const Job& job) {
  ask("reopen", {{"table", described(table)}}, job);
}

void WorkerSql::prepare(const std::string& statement, const Job& job) {
  ask("prepare", {{"sql", Json::array({statement})}}, job);
}

std::optional<uint64_t> WorkerSql::bytesOf(const std::string& table, const Job& job) {
  return askForBytes(table, job);
}

std::optional<uint64_t> WorkerSql::bytesHeld(const Job& job) {
  return askForBytes(nullptr, job);
}

NativeAnswer WorkerSql::execute(const std::string& sql, const Job& job) {
  return channel_.askForAnswer({{"op", "select"}, {"sql", Json::array({sql})}}, job);
}

SqlSession WorkerSql::openSession(int client, const Job& job) {
  if (!takesClients_) return SqlEngine::openSession(client, job);
  ask("connect", {{"client", client}}, job);
  return [this, client](const std::string& sql, const Job& asking) {
    return channel_.askForAnswer({{"op", "select"}, {"client", client}, {"sql", Json::array({sql})}}, asking);
  };
}

Profile WorkerSql::profile(const std::string& sql, bool runs, const Job& job) {
  return channel_.askForProfile({{"op", "profile"}, {"sql", Json::array({sql})}, {"runs", runs}}, job);
}

void WorkerSql::set(const std::string& statement, const Job& job) {
  if (!takesSettings_) return SqlEngine::set(statement, job);
  ask("set", {{"sql", Json::array({statement})}}, job);
}

void WorkerSql::reset(const Job& job) {
  if (takesSettings_) ask("reset", {}, job);
}

bool WorkerSql::recover(const Job& job) {
  if (!takesCancel_ || !channel_.resume()) return false;
  ask("cancel", {}, job);
  return true;
}

std::optional<uint64_t> WorkerSql::peakMemory() const {
  return isOnServer_ ? std::nullopt : std::optional(peakMemoryOfProcessTree(channel_.process()));
}

void WorkerSql::checkLayoutsAgainst(const Json& offered) const {
  std::vector<std::string> keys;
  for (const Json& key : offered) {
    if (key.is_string()) keys.push_back(excerpt(key.get<std::string>()));
  }
  for (const auto& [table, layout] : layouts_) {
    if (const std::string cause = whyNotAmong(keys, layout, phrase("the worker")); !cause.empty())
      throw Unsupported(cause);
  }
}

std::optional<uint64_t> WorkerSql::askForBytes(const Json& table, const Job& job) {
  Json reply = ask("bytes", {{"table", table}}, job);
  return reply["bytes"].is_number_unsigned() ? std::optional(reply["bytes"].get<uint64_t>()) : std::nullopt;
}

Json WorkerSql::described(const StagedTable& table) const {
  return tableWithLayout(loadsParquet_ ? table : asCsv(table), layouts_);
}

}  // namespace limno
