#include "engines/spark/spark_lake.h"

#include "base/json.h"
#include "base/process_memory.h"
#include "engines/lake/own_namespace.h"
#include "engines/setup_options.h"
#include "engines/spark/packages.h"
#include "engines/spark/session_settings.h"
#include "engines/worker/channel.h"
#include "engines/worker/python_worker.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kSourceView = "limno_source";
constexpr const char* kUploads = "limno-uploads";  // no table can have this name

std::string sparkType(ColumnType type) {
  return type.kind == ColumnType::Kind::Varchar ? "string" : type.name();
}

Json viewRequest(const StagedTable& table) {
  Json request{{"op", "view"}, {"name", kSourceView}, {"path", table.path}, {"format", "parquet"}};
  if (table.isParquet()) return request;
  std::vector<std::string> columns;
  columns.reserve(table.columns.size());
  for (const auto& [name, type] : table.columns) columns.push_back(sparkName(name) + " " + sparkType(type));
  request["format"] = "csv";
  request["schema"] = joined(columns, ", ");
  // With the usual nullValue, an empty text in quotes would be NULL too. No staged value holds this one.
  request["options"] = {{"header", true},
                        {"escape", "\""},
                        {"nullValue", std::string(1, '\0')},
                        {"mode", "FAILFAST"},
                        {"multiLine", table.hasLineEnds},
                        {"lineSep", "\n"}};
  return request;
}

void dropColumns(ResultSet& result, std::string_view start) {
  for (size_t column = result.columns.size(); !start.empty() && column-- > 0;) {
    if (!result.columns[column].starts_with(start)) continue;
    const auto place = static_cast<ptrdiff_t>(column);
    result.columns.erase(result.columns.begin() + place);
    for (SqlRow& row : result.rows) row.erase(row.begin() + place);
  }
}

class SparkLake : public Lake {
 public:
  SparkLake(const Setup& setup, const std::string& folder)
      : setup_(setup),
        folder_(folder),
        packages_(setup),
        format_(tableFormat(formatOf(setup))),
        place_(setup, formatOf(setup), folder),
        channel_(pythonWorker(packages_.python(), "spark_worker.py", folder), folder) {}
  SparkLake(const SparkLake&) = delete;
  SparkLake& operator=(const SparkLake&) = delete;

  ~SparkLake() override {
    if (!own_ || place_.identity.empty()) return;
    try {
      const Job job = Job().withDeadline(kSecondsToTidyLake);
      if (stopStatement(job)) dropOwn(job);
    } catch (const std::exception&) {
      return;  // the next run removes it
    }
  }

  void open(const Job& job) {
    const Json reply =
        channel_.ask({{"op", "start"},
                      {"settings", sessionSettings(setup_, format_, place_, packages_.jars(), folder_)},
                      {"folder", folder_}},
                     job);
    version_ = reply.at("version");
    if (setup_.has("schema")) return openExisting(setup_.option("schema"), job);
    OwnNamespace::removeLeftovers(place_.identity, [&](const std::string& name) { drop(name, job); });
    makeOwn(job);
  }

  SqlFacts facts() const override {
    const std::string format = packages_.formatVersion();
    SqlFacts facts{version_ + (format.empty() ? "" : ", " + format), place_.isOnS3() ? "s3" : "disk"};
    if (own_)
      facts.place = {
          {"catalog", place_.catalogAddress}, {"warehouse", place_.warehouse}, {"schema", own_->name()}};
    return facts;
  }

  void fetch(StagedTable& table, const Job& job) override {
    if (!runsOnCluster(setup_)) return;
    const std::string copy =
        fmt::format("{}/{}/{}", folderOf(own_->name()), kUploads, table.name + ".source");
    channel_.ask({{"op", "upload"}, {"path", table.path}, {"to", copy}}, job);
    table.path = copy;
  }

  void load(const StagedTable& table, const Job& job) override {
    channel_.ask(viewRequest(table), job);
    const bool hasBuckets = format_.bucketing != nullptr && !table.key.empty() && bucketsOf(setup_) > 0;
    Bucketing layout = hasBuckets ? format_.bucketing(table.key, bucketsOf(setup_)) : Bucketing();
    for (const auto& [name, value] : settingsUnder(setup_, "table.")) layout.properties[name] = value;
    std::vector<std::string> properties;
    for (const auto& [name, value] : layout.properties)
      properties.push_back(sparkText(name) + " = " + sparkText(value));
    if (!properties.empty()) layout.clause += " TBLPROPERTIES (" + joined(properties, ", ") + ")";
    run(fmt::format("CREATE TABLE {} USING {} {} AS SELECT * FROM {}{}", sparkName(table.name), format_.name,
                    layout.clause, kSourceView,
                    table.mostRows ? fmt::format(" LIMIT {}", *table.mostRows) : ""),
        job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    std::string location = folderOf(own_->name()) + "/" + table;
    // Such a catalog may choose another, and so does Trino for the tables that it makes.
    if (place_.catalog == LakePlace::Catalog::Rest || format_.name == "iceberg") {
      for (const SqlRow& row : run("DESCRIBE EXTENDED " + sparkName(table), job).rows) {
        if (row.at(0).text == "Location") location = row.at(1).text;
      }
    }
    return optionalFromJson<uint64_t>(channel_.ask({{"op", "size"}, {"path", location}}, job).at("bytes"));
  }

  std::optional<uint64_t> bytesHeld(const Job& job) override {
    uint64_t bytes = 0;
    for (const std::string& table : tablesIn(own_->name(), job)) {
      const std::optional<uint64_t> more = bytesOf(table, job);
      if (!more) return {};
      bytes += *more;
    }
    return bytes;
  }

  ResultSet query(const std::string& sql, const Job& job) override {
    ResultSet result = run(sql, job);
    dropColumns(result, format_.hiddenColumns);
    return result;
  }

  void clear(const Job& job) override {
    dropOwn(job);
    makeOwn(job);
  }

  bool recover(const Job& job) override { return stopStatement(job); }
  std::string quoted(std::string_view text) const override { return sparkText(text); }
  std::string lastWords() override { return channel_.lastWords(); }

  std::optional<uint64_t> peakMemory() const override {
    return runsOnCluster(setup_) ? std::nullopt : std::optional(peakMemoryOfFamily(channel_.process()));
  }

 private:
  ResultSet run(const std::string& sql, const Job& job) {
    return resultFromJson(channel_.ask({{"op", "sql"}, {"sql", sql}}, job));
  }

  bool stopStatement(const Job& job) {
    if (!channel_.resume()) return false;
    channel_.ask({{"op", "cancel"}}, job);
    return true;
  }

  std::string qualified(const std::string& name) const {
    return sparkName(format_.catalog == nullptr ? "spark_catalog" : place_.catalogName) + "." +
           sparkName(name);
  }

  std::string folderOf(const std::string& name) const {
    return fmt::format("{}/{}{}", place_.warehouse, name, format_.namespaceEnding);
  }

  std::vector<std::string> tablesIn(const std::string& name, const Job& job) {
    std::vector<std::string> tables;
    for (const SqlRow& row : run("SHOW TABLES IN " + qualified(name), job).rows) {
      if (row.at(1).text != kSourceView) tables.push_back(row[1].text);
    }
    return tables;
  }

  // With no catalog, each folder is a table.
  void openExisting(const std::string& schema, const Job& job) {
    if (format_.catalog != nullptr || place_.catalog != LakePlace::Catalog::None) {
      run("USE " + qualified(schema), job);
      return;
    }
    const Json reply = channel_.ask({{"op", "list"}, {"path", folderOf(schema)}}, job);
    for (const std::string name : reply.at("folders")) {
      if (plainSqlName(name).empty() || name.starts_with('.') || name.starts_with('_')) continue;
      channel_.ask({{"op", "view"},
                    {"name", plainSqlName(name)},
                    {"path", folderOf(schema) + "/" + name},
                    {"format", format_.name}},
                   job);
    }
  }

  void makeOwn(const Job& job) {
    const std::string name = own_.emplace(place_.identity).name();
    // This also finds a wrong address or key of the warehouse.
    channel_.ask({{"op", "folder"}, {"path", place_.warehouse}}, job);
    const std::string location =
        format_.namespaceEnding.empty() ? " LOCATION " + sparkText(folderOf(name)) : "";
    run("CREATE NAMESPACE " + qualified(name) + location, job);
    run("USE " + qualified(name), job);
  }

  void dropOwn(const Job& job) {
    drop(own_->name(), job);
    own_->release();
    own_.reset();
  }

  void drop(const std::string& name, const Job& job) {
    const std::string catalog = qualified(name).substr(0, qualified(name).rfind('.'));
    if (!run(fmt::format("SHOW NAMESPACES IN {} LIKE {}", catalog, sparkText(name)), job).rows.empty()) {
      // Purging is slow, and needless where the files lie in our folder.
      const bool purges = place_.catalog == LakePlace::Catalog::Rest && format_.name == "iceberg";
      for (const std::string& table : tablesIn(name, job))
        run(fmt::format("DROP TABLE {}.{}{}", qualified(name), sparkName(table), purges ? " PURGE" : ""),
            job);
      run("DROP NAMESPACE " + qualified(name), job);
    }
    channel_.ask({{"op", "remove"}, {"path", folderOf(name)}}, job);
  }

  Setup setup_;
  std::string folder_;
  SparkPackages packages_;
  const TableFormat& format_;
  LakePlace place_;
  WorkerChannel channel_;
  std::string version_;
  std::optional<OwnNamespace> own_;  // none with the user's own tables
};

}  // namespace

std::unique_ptr<Lake> startSpark(const Setup& setup, const std::string& folder, const Job& job) {
  auto lake = std::make_unique<SparkLake>(setup, folder);
  try {
    lake->open(job);
  } catch (const DeadlinePassed&) {
    throw EngineTimeout(lake->lastWords());
  }
  return lake;
}

}  // namespace limno
