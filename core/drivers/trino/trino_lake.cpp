#include "drivers/trino/trino_lake.h"

#include <algorithm>
#include <array>

#include "base/cpu_time.h"
#include "base/paths.h"
#include "base/process_memory.h"
#include "drivers/spark/spark_lake.h"
#include "drivers/trino/catalogs.h"
#include "drivers/trino/explain_text.h"
#include "drivers/trino/inserts.h"
#include "drivers/trino/private_trino.h"
#include "harness/install/own_namespace.h"
#include "harness/plan/setup_options.h"
#include "tables/sql/tokens.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

bool isSessionProperty(const std::string& name) {
  return std::ranges::none_of(std::array{"server.", "connector.", "spark.", "table.", "catalog."},
                              [&](const char* start) { return name.starts_with(start); });
}

class TrinoLake : public Lake {
 public:
  TrinoLake(const Setup& setup, const std::string& folder)
      : setup_(setup), folder_(folder), place_(setup, formatOf(setup), folder) {}
  TrinoLake(const TrinoLake&) = delete;
  TrinoLake& operator=(const TrinoLake&) = delete;

  ~TrinoLake() override {
    if (own_) own_->tidyUp([&](const Job& job) { drop(own_->name(), job); });
  }

  void open(const Job& job) {
    // Connecting first finds a wrong address before Spark starts. A private server must start after Spark,
    // which creates its catalog.
    if (setup_.has("address")) connect(setup_.option("address"), job);
    if (needsSparkToLoad(setup_) && place_.keptNamespace.empty())
      writer_ = startSpark(writerFor(setup_), folder_, job);
    if (!setup_.has("address")) connect(server_.emplace(setup_, place_, serverFolder(), job).address(), job);
    if (!needsSparkToLoad(setup_) && !setup_.has("schema")) {
      OwnNamespace::removeLeftovers(identity(), [&](const std::string& name) { drop(name, job); });
      makeOwn(job);
    }
    if (!registersTables(setup_)) return enterSchema(job);
    client_->session().schema = schema();
    Setup reader = setup_;
    reader.options.insert({{"warehouse", place_.warehouse}, {"schema", schema()}});
    store_.emplace(reader, folder_, job);
    if (!hasExistingTables(setup_)) return;
    for (LakeTable table : store_->tables(job)) {
      table.name = foldedName(table.name);
      registerTable(*client_, serverFolder(), formatOf(setup_), table, *store_, job);
    }
  }

  SqlFacts facts() const override {
    const bool isPrivate = server_ && place_.identity.empty();
    const bool isInWarehouse = server_ && !place_.isOnS3() && (isPrivate || setup_.has("tables_of"));
    return {.version = version_,
            .storage = place_.isOnS3() || server_ || writer_ ? place_.storage() : "",
            .keepsTables = isPrivate || setup_.has("schema"),
            .tablesPath = isInWarehouse ? joinPath(place_.warehouse, schema()) : "",
            .givesProfiles = true};
  }

  void keepTables(const Job& job) override {
    if (writer_) writer_->keepTables(job);
  }

  void load(const StagedTable& table, const Job& job) override {
    if (writer_) writer_->load(table, job);
    if (own_) return loadByInserts(*client_, table, setup_, job);
    reopen(table, job);
    // Other writers leave no statistics, and without them Trino joins in the order of the query's text.
    if (formatOf(setup_) != "hudi") client_->query("ANALYZE " + quotedName(table.name), job);
  }

  void reopen(const StagedTable& table, const Job& job) override {
    if (store_)
      registerTable(*client_, serverFolder(), formatOf(setup_), store_->tableNamed(table.name, job), *store_,
                    job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    if (writer_) return writer_->bytesOf(table, job);
    return countIn(client_->query(
        fmt::format("SELECT coalesce(sum(file_size_in_bytes), 0) FROM {}", quotedName(table + "$files")),
        job));
  }

  std::optional<uint64_t> bytesHeld(const Job& job) override {
    if (writer_) return writer_->bytesHeld(job);
    uint64_t bytes = 0;
    const std::string tables =
        "SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema AND table_type "
        "= 'BASE TABLE'";
    for (const SqlRow& row : client_->query(tables, job).rows)
      bytes += bytesOf(row.at(0).text, job).value_or(0);
    return bytes;
  }

  // Only a measured query comes here, so all tables are loaded. Spark would go on holding its memory beside
  // Trino's.
  NativeAnswer execute(const std::string& sql, const Job& job) override {
    if (writer_ && place_.identity.empty()) {
      keepTables(job);
      place_.keptNamespace = schema();
      writer_.reset();
    }
    return client_->execute(sql, job);
  }

  ResultSet query(const std::string& sql, const Job& job) override { return client_->query(sql, job); }

  SqlSession openSession(int /*client*/, const Job& /*job*/) override {
    return [this](const std::string& sql, const Job& job) { return client_->execute(sql, job); };
  }

  std::optional<double> cpuSeconds() override {
    return server_ ? cpuSecondsOf(server_->process()) : std::nullopt;
  }

  Profile profile(const std::string& sql, bool runs, const Job& job) override {
    const ResultSet text =
        client_->query((runs ? "EXPLAIN ANALYZE VERBOSE " : "EXPLAIN (TYPE DISTRIBUTED) ") + sql, job);
    return readTrinoProfile(text.rows.at(0).at(0).text,
                            [&](const std::string& inSchema, const std::string& table) {
                              return filesOfOneSplitEach(inSchema, table, job);
                            });
  }

  void set(const std::string& statement, const Job& job) override {
    if (!usualSession_) usualSession_ = client_->session();
    client_->query(statement, job);
  }

  void reset(const Job& /*job*/) override {
    if (usualSession_) client_->session() = *usualSession_;
    usualSession_.reset();
  }

  void clear(const Job& job) override {
    if (writer_) writer_->clear(job);
    if (own_) {
      dropOwn(job);
      makeOwn(job);
    }
    enterSchema(job);
  }

  // TrinoClient has already stopped the statement, so this only checks that the server answers.
  bool recover(const Job& job) override { return !client_->query("SELECT 1", job).rows.empty(); }
  std::string quoted(std::string_view text) const override { return quotedText(text); }
  std::string errorLogTail() override { return server_ ? server_->errorLogTail() : ""; }

  std::optional<uint64_t> peakMemory() const override {
    return server_ ? std::optional(peakMemoryOfProcessTree(server_->process())) : std::nullopt;
  }

 private:
  void connect(const std::string& address, const Job& job) {
    // A token identifies its user, so no default user is sent with one.
    const HttpClient::Access access{setup_.option("user", setup_.has("token") ? "" : "limno"),
                                    setup_.option("password"), setup_.option("token"),
                                    setup_.option("certificate")};
    if ((setup_.has("password") || setup_.has("token")) && !address.starts_with("https://"))
      throw EngineError(phrase("a password or token is sent only to an https:// address"));
    client_.emplace(address, server_ ? server_->access() : access, asciiLowered(place_.catalogName));
    for (const auto& [name, value] : setup_.settings) {
      if (isSessionProperty(name)) client_->setProperty(name, value);
    }
    version_ = client_->query("SELECT version()", job).rows.at(0).at(0).text;
    std::vector<std::string> catalogs;
    for (const SqlRow& row : client_->query("SHOW CATALOGS", job).rows) catalogs.push_back(row.at(0).text);
    if (std::ranges::count(catalogs, asciiLowered(place_.catalogName)) == 0)
      throw EngineError(phrase("Trino has no catalog '{}'; set 'catalog_name' to one of: {}",
                               place_.catalogName, joined(catalogs, ", ")));
  }

  // Trino counts splits, not files. It makes one of each row group of an Iceberg table.
  std::optional<double> filesOfOneSplitEach(const std::string& inSchema, const std::string& table,
                                            const Job& job) {
    const std::string files = quotedName(inSchema) + "." + quotedName(table + "$files");
    const auto [known, isNew] = fileCounts_.try_emplace(files);
    try {
      if (isNew)
        known->second = countIn(
            client_->query("SELECT count(*) FROM " + files +
                               " WHERE content = 0 HAVING max(coalesce(cardinality(split_offsets), 2)) = 1",
                           job));
    } catch (const EngineError&) {
      return {};  // Tables of other formats have no such list.
    }
    return known->second;
  }

  std::string serverFolder() const { return joinPath(folder_, "trino"); }

  std::string schema() const {
    if (writer_) return writer_->facts().place.at("schema");
    return own_ ? own_->name() : setup_.option("schema", place_.keptNamespace);
  }

  void enterSchema(const Job& job) {
    client_->session().schema = schema();
    client_->query("SHOW TABLES", job);
  }

  std::string identity() const { return fmt::format("{} {}", setup_.option("address"), place_.catalogName); }

  void makeOwn(const Job& job) {
    const std::string name = own_.emplace(identity(), folder_).name();
    const std::string location =
        setup_.has("warehouse")
            ? fmt::format(" WITH (location = {})", quotedText(setup_.option("warehouse") + "/" + name))
            : "";
    client_->query("CREATE SCHEMA " + name + location, job);
  }

  void dropOwn(const Job& job) {
    drop(own_->name(), job);
    own_->release();
  }

  void drop(const std::string& name, const Job& job) {
    const std::string tables = fmt::format(
        "SELECT table_name, CASE WHEN table_name IN (SELECT name FROM system.metadata.materialized_views "
        "WHERE catalog_name = current_catalog AND schema_name = {0}) "
        "THEN 'MATERIALIZED VIEW' WHEN table_type = 'VIEW' THEN 'VIEW' ELSE 'TABLE' END FROM "
        "information_schema.tables WHERE table_schema = {0}",
        quotedText(name));
    for (const SqlRow& row : client_->query(tables, job).rows)
      client_->query(fmt::format("DROP {} IF EXISTS {}.{}", row.at(1).text, name, quotedName(row.at(0).text)),
                     job);
    client_->query("DROP SCHEMA IF EXISTS " + name, job);
  }

  Setup setup_;
  std::string folder_;
  LakePlace place_;
  std::unique_ptr<Lake> writer_;
  std::optional<TableStore> store_;  // finds the tables that no catalog lists
  std::optional<PrivateTrino> server_;
  std::optional<TrinoClient> client_;
  std::optional<OwnNamespace> own_;  // where Trino itself loads
  std::string version_;
  std::map<std::string, std::optional<double>> fileCounts_;  // by table
  std::optional<TrinoClient::Session> usualSession_;         // only between set() and reset()
};

}  // namespace

bool needsSparkToLoad(const Setup& trino) {
  return !trino.has("schema") && !trino.has("tables_of") && (!trino.has("address") || trino.has("catalog"));
}

bool registersTables(const Setup& trino) {
  return !trino.has("address") && !trino.has("catalog") &&
         (formatOf(trino) != "iceberg" || trino.has("schema"));
}

std::unique_ptr<Lake> startTrino(const Setup& setup, const std::string& folder, const Job& job) {
  auto lake = std::make_unique<TrinoLake>(setup, folder);
  lake->open(job);
  return lake;
}

}  // namespace limno
