#include "drivers/spark/spark_session.h"

#include <filesystem>

#include "base/json.h"
#include "base/paths.h"
#include "base/process_memory.h"
#include "drivers/spark/session_settings.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_options.h"
#include "tables/sql_names.h"

namespace limno {
namespace {

constexpr const char* kUploads = "limno-uploads";  // no table can have this name

}  // namespace

std::unique_ptr<SparkSession> SparkSession::start(const Setup& setup, const std::string& folder,
                                                  const Job& job, const std::string& streamJob) {
  auto session =
      std::make_unique<SparkSession>(setup, folder, streamJob.empty() ? SparkUse::Tables : SparkUse::Stream);
  try {
    session->open(streamJob, job);
  } catch (const DeadlinePassed&) {
    throw EngineTimeout(session->errorLogTail());
  }
  return session;
}

SparkSession::SparkSession(const Setup& setup, const std::string& folder, SparkUse use)
    : setup_(setup),
      folder_(folder),
      packages_(setup, use),
      format_(tableFormat(formatOf(setup))),
      place_(setup, formatOf(setup), folder),
      channel_(std::in_place, pythonWorker(packages_.python(), "spark_worker.py", folder), folder) {}

SparkSession::~SparkSession() {
  if (!own_ || place_.identity.empty()) return;
  try {
    const Job job = Job().withDeadline(kSecondsToTidyLake);
    if (!channel_->resume()) return;
    // Dropping needs no free cores, so it need not wait for the tasks to end.
    ask({{"op", "cancel"}, {"awaits_tasks", false}}, job);
    dropOwn(job);
  } catch (const std::exception&) {
    return;  // the next run removes it
  }
}

void SparkSession::open(const std::string& streamJob, const Job& job) {
  // Hudi would write a table that belongs below "a b" into a new folder "a%20b", so it gets a plain link
  // instead.
  if (format_.name == "hudi" && !place_.isOnS3() && !runsOnCluster(setup_) && !setup_.has("catalog")) {
    if (!setup_.has("schema")) makeFolders(place_.warehouse);
    std::filesystem::create_directory_symlink(place_.warehouse,
                                              joinPath(linkFolder_.emplace().path(), "warehouse"));
  }
  streamJob_ = streamJob;
  launch(job);
  if (setup_.has("schema")) return openExisting(setup_.option("schema"), job);
  if (!place_.keptNamespace.empty()) {
    own_.emplace(place_.keptNamespace);
    return enterOwn(job);
  }
  OwnNamespace::removeLeftovers(place_.identity, [&](const std::string& name) { drop(name, job); });
  makeOwn(job);
}

void SparkSession::launch(const Job& job) {
  std::vector<std::string> jars = packages_.jars();
  if (!streamJob_.empty()) jars.push_back(streamJob_);
  const Json reply = ask({{"op", "start"},
                          {"settings", sessionSettings(setup_, format_, place_, jars, folder_)},
                          {"folder", folder_}},
                         job);
  version_ = reply.at("version");
}

void SparkSession::restart(const Job& job) {
  channel_.emplace(pythonWorker(packages_.python(), "spark_worker.py", folder_), folder_);
  launch(job);
  enterOwn(job);
}

// Without a catalog, each folder in the schema's folder is taken for a table.
void SparkSession::openExisting(const std::string& schema, const Job& job) {
  const bool isListed = place_.catalog != LakePlace::Catalog::None;
  if (isListed || format_.catalog != nullptr) run("USE " + qualified(schema), job);
  if (isListed || format_.name == "paimon") return;
  // The tables of another set-up are taken one by one, by their names.
  if (setup_.has("tables_of")) return;
  const Json reply = ask({{"op", "list"}, {"path", folderOf(schema)}}, job);
  for (const std::string name : reply.at("folders")) {
    if (!plainSqlName(name).empty() && !name.starts_with('.') && !name.starts_with('_'))
      viewFolder(plainSqlName(name), name, job);
  }
}

void SparkSession::viewFolder(const std::string& name, const std::string& folder, const Job& job) {
  std::string path = folderOf(setup_.option("schema")) + "/" + folder;
  if (format_.name == "iceberg") {
    const Json reply = ask({{"op", "files"}, {"path", path + "/metadata"}}, job);
    std::vector<std::string> files;
    for (const Json& file : reply.at("files")) files.push_back(file.at(0));
    if (files.empty()) return;
    path += "/metadata/" + newestMetadataFile(name, files);
  }
  ask({{"op", "view"}, {"name", name}, {"path", path}, {"format", format_.name}}, job);
}

void SparkSession::takeOver(const std::string& table, const Job& job) {
  if (format_.catalog == nullptr && place_.catalog == LakePlace::Catalog::None)
    viewFolder(table, distinctAsciiName(table), job);
}

SqlFacts SparkSession::facts() const {
  const std::string format = packages_.formatVersion();
  SqlFacts facts{version_ + (format.empty() ? "" : ", " + format), place_.storage()};
  if (own_)
    facts.place = {
        {"catalog", place_.catalogAddress}, {"warehouse", place_.warehouse}, {"schema", own_->name()}};
  // Limno removes its tables from a user's lake whenever the engine stops.
  facts.keepsTables = !own_ || place_.identity.empty();
  const bool isInWarehouse = own_ ? place_.identity.empty() : place_.catalog == LakePlace::Catalog::None;
  if (isInWarehouse && !place_.isOnS3() && !runsOnCluster(setup_))
    facts.tablesPath = folderOf(own_ ? own_->name() : setup_.option("schema"));
  return facts;
}

std::string SparkSession::catalog() const {
  return sparkName(format_.catalog == nullptr ? "spark_catalog" : place_.catalogName);
}

NativeAnswer SparkSession::executeWhole(const std::string& sql, const Job& job) {
  return channel_->askForAnswer({{"op", "sql"}, {"sql", sql}}, job);
}

NativeAnswer SparkSession::execute(const std::string& sql, const Job& job) {
  return channel_->askForAnswer({{"op", "select"}, {"sql", sql}}, job);
}

Json SparkSession::ask(Json request, const Job& job) {
  return channel_->ask(std::move(request), job);
}

void SparkSession::fetch(StagedTable& table, const Job& job) {
  if (!runsOnCluster(setup_)) return;
  const std::string copy =
      fmt::format("{}/{}/{}.source", folderOf(own_->name()), kUploads, distinctAsciiName(table.name));
  ask({{"op", "upload"}, {"path", table.path}, {"to", copy}}, job);
  table.path = copy;
}

void SparkSession::view(const StagedTable& table, const Job& job, const std::string& name) {
  Json request{{"op", "view"}, {"name", name}, {"path", table.path}, {"format", "parquet"}};
  // Files that Limno could not look into may differ in their columns.
  if (table.isParquet() && !table.rows) request["options"] = {{"mergeSchema", true}};
  if (!table.isParquet()) {
    request["format"] = "csv";
    request["schema"] = sparkColumns(table.columns);
    // With the default nullValue, a quoted empty text would be NULL too. No staged value holds a zero byte.
    request["options"] = {{"header", true},
                          {"escape", "\""},
                          {"nullValue", std::string(1, '\0')},
                          {"mode", "FAILFAST"},
                          {"multiLine", table.hasLineEnds},
                          {"lineSep", "\n"}};
  }
  ask(std::move(request), job);
}

std::string SparkSession::locationOf(const std::string& table, const Job& job) {
  std::string location = folderOf(own_->name()) + "/" + table;
  // A REST catalog may choose another location, and so does Trino for the Iceberg tables that it creates.
  if (place_.catalog == LakePlace::Catalog::Rest || format_.name == "iceberg") {
    for (const SqlRow& row : run("DESCRIBE EXTENDED " + sparkName(table), job).rows) {
      if (row.at(0).text == "Location") location = row.at(1).text;
    }
  }
  return location;
}

void SparkSession::dropTable(const std::string& table, const Job& job) {
  unlist(own_->name(), table, job);
  ask({{"op", "remove"}, {"path", folderOf(own_->name()) + "/" + table}}, job);
}

void SparkSession::renewNamespace(const Job& job) {
  dropOwn(job);
  makeOwn(job);
}

bool SparkSession::stopStatement(const Job& job) {
  if (!channel_->resume()) return false;
  ask({{"op", "cancel"}, {"awaits_tasks", true}}, job);
  return true;
}

std::optional<uint64_t> SparkSession::peakMemory() const {
  return runsOnCluster(setup_) ? std::nullopt : std::optional(peakMemoryOfProcessTree(channel_->process()));
}

std::string SparkSession::qualified(const std::string& name) const {
  return catalog() + "." + sparkName(name);
}

std::string SparkSession::folderOf(const std::string& name) const {
  return fmt::format("{}/{}{}", linkFolder_ ? joinPath(linkFolder_->path(), "warehouse") : place_.warehouse,
                     name, format_.namespaceEnding);
}

std::vector<std::string> SparkSession::tablesIn(const std::string& name, const Job& job) {
  std::vector<std::string> tables;
  for (const SqlRow& row : run("SHOW TABLES IN " + qualified(name), job).rows) {
    // A temporary view is listed without a namespace.
    if (!row.at(0).text.empty()) tables.push_back(row.at(1).text);
  }
  return tables;
}

void SparkSession::makeOwn(const Job& job) {
  // This request finds a wrong address or key for the warehouse before there is anything to clean up.
  ask({{"op", "folder"}, {"path", place_.warehouse}}, job);
  own_.emplace(place_.identity, folder_);
  enterOwn(job);
}

void SparkSession::enterOwn(const Job& job) {
  const std::string& name = own_->name();
  // A REST catalog such as Polaris refuses a location that it has not chosen itself.
  const bool namesLocation = format_.namespaceEnding.empty() && place_.catalog != LakePlace::Catalog::Rest;
  const std::string folder =
      format_.name == "iceberg" ? LakePlace::withScheme(folderOf(name)) : folderOf(name);
  const std::string location = namesLocation ? " LOCATION " + sparkText(folder) : "";
  run("CREATE NAMESPACE IF NOT EXISTS " + qualified(name) + location, job);
  run("USE " + qualified(name), job);
}

void SparkSession::dropOwn(const Job& job) {
  drop(own_->name(), job);
  own_->release();
  own_.reset();
}

void SparkSession::drop(const std::string& name, const Job& job) {
  if (!run(fmt::format("SHOW NAMESPACES IN {} LIKE {}", catalog(), sparkText(name)), job).rows.empty()) {
    for (const std::string& table : tablesIn(name, job)) unlist(name, table, job);
    run("DROP NAMESPACE " + qualified(name), job);
  }
  ask({{"op", "remove"}, {"path", folderOf(name)}}, job);
}

void SparkSession::unlist(const std::string& name, const std::string& table, const Job& job) {
  // Purging is slow, and is needless if the files are in Limno's own folder, which is removed anyway.
  const bool purges = place_.catalog == LakePlace::Catalog::Rest && format_.name == "iceberg";
  const std::string drop = fmt::format("DROP TABLE IF EXISTS {}.{}", qualified(name), sparkName(table));
  try {
    // Trino may have added statistics, whose files a stale copy of the table would not purge.
    if (purges) run(fmt::format("REFRESH TABLE {}.{}", qualified(name), sparkName(table)), job);
    run(drop + (purges ? " PURGE" : ""), job);
  } catch (const EngineError&) {
    if (!purges) throw;
    run(drop, job);  // A catalog may forbid purging.
  }
}

}  // namespace limno
