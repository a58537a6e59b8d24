#include "drivers/mysql/mysql_sql.h"

#include "base/phrase.h"
#include "drivers/mysql/analysis.h"
#include "drivers/mysql/connection.h"
#include "drivers/mysql/stream_load.h"
#include "drivers/mysql/table_definitions.h"
#include "harness/engine_error.h"
#include "harness/install/own_namespace.h"
#include "harness/plan/setup_options.h"
#include "tables/sql/tokens.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

using Connection = std::unique_ptr<MysqlConnection>;

class MysqlSql : public SqlEngine {
 public:
  explicit MysqlSql(const Setup& setup) : setup_(setup), isStarRocks_(setup.engine == "starrocks") {}
  MysqlSql(const MysqlSql&) = delete;
  MysqlSql& operator=(const MysqlSql&) = delete;

  ~MysqlSql() override {
    reader_.reset();
    loader_.reset();
    if (own_) own_->tidyUp([&](const Job& job) { drop(own_->name(), job); });
  }

  void open(const std::string& folder, const Job& job) {
    MysqlConnection first(setup_, job);
    version_ =
        first.run(isStarRocks_ ? "SELECT current_version()" : "SELECT version()", job).rows.at(0).at(0).text;
    if (!setup_.has("schema")) {
      const std::string server = setup_.option("address") + " " + setup_.option("user");
      OwnNamespace::removeLeftovers(server, [&](const std::string& name) { drop(name, job); });
      first.run("CREATE DATABASE " + own_.emplace(server, folder).name(), job);
      loader_ = connect(job);
    }
    reader_ = connectReader(job);
  }

  SqlFacts facts() const override {
    return {.version = version_, .storage = "disk", .keepsTables = !own_, .givesProfiles = true};
  }

  void fetch(StagedTable& table, const Job& job) override { columnFacts_ = surveyColumns(asCsv(table), job); }

  void load(const StagedTable& given, const Job& job) override {
    const StagedTable table = asCsv(given);
    const Layout layout = layoutOf(setup_.layouts, table.name);
    const std::string name = mysqlName(table.name);
    const auto run = [&](const std::string& sql) { loader_->run(sql, job); };
    // Only these two sort by bytes, and tell "a" from "a ".
    run(isStarRocks_
            ? createStarRocksTable(table, columnFacts_, layout, settingsUnder(setup_, "table."))
            : createMysqlTable(table, columnFacts_, isMariaDb() ? "utf8mb4_nopad_bin" : "utf8mb4_0900_bin"));
    setup_.has("load_address") ? streamLoad(setup_, own_->name(), table, job)
                               : insertRows(table, name, mysqlLiteral, run, job);
    if (!isStarRocks_) addIndexes(table, layout, job);
    run("ANALYZE TABLE " + name);
  }

  void prepare(const std::string& statement, const Job& job) override { loader_->run(statement, job); }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    return bytesWhere(" AND table_name = " + quotedTextFor(SqlQuoting::Spark, table), job);
  }

  std::optional<uint64_t> bytesHeld(const Job& job) override { return bytesWhere("", job); }

  NativeAnswer execute(const std::string& sql, const Job& job) override {
    return reader(job).select(sql, job);
  }

  SqlSession openSession(int /*client*/, const Job& job) override {
    return [session = std::shared_ptr(connectReader(job))](const std::string& sql, const Job& asking) {
      return session->select(sql, asking);
    };
  }

  SqlSession openWriter(const Job& job) override {
    return [session = std::shared_ptr(connect(job))](const std::string& sql, const Job& asking) {
      return session->select(sql, asking);
    };
  }

  Profile profile(const std::string& sql, bool runs, const Job& job) override {
    const bool givesJson = isMariaDb() || (!isStarRocks_ && !runs);
    const char* explain = givesJson ? (runs ? "ANALYZE FORMAT=JSON " : "EXPLAIN FORMAT=JSON ")
                                    : (runs ? "EXPLAIN ANALYZE " : "EXPLAIN ");
    std::string text;
    for (const SqlRow& row : query(explain + sql, job).rows) text += row.at(0).text + '\n';
    return readMysqlProfile(text);
  }

  void set(const std::string& statement, const Job& job) override {
    // Such a setting would outlast the session.
    for (const SqlToken& token : sqlTokens(statement, SqlQuoting::Spark)) {
      if (token.isOneOf({"global", "persist", "persist_only", "password"}))
        throw EngineError(phrase("Limno can't take this setting back"));
    }
    reader(job).run(statement, job);
  }

  void reset(const Job& job) override { reader_ = connectReader(job); }

  bool recover(const Job& job) override {
    if (loader_ && loader_->isInStatement()) return false;
    reader(job);
    return true;
  }

 private:
  bool isMariaDb() const { return version_.find("MariaDB") != kNowhere; }

  // A statement that was cut short ends with its session.
  MysqlConnection& reader(const Job& job) {
    if (reader_->isInStatement()) reader_ = connectReader(job);
    return *reader_;
  }

  Connection connect(const Job& job) const {
    auto session = std::make_unique<MysqlConnection>(setup_, job);
    session->use(own_ ? own_->name() : setup_.option("schema"), job);
    session->run("SET time_zone = '+00:00'", job);
    // A value that doesn't fit is then an error, and a backslash is an escape, whatever the server's
    // defaults.
    session->run(isStarRocks_ ? "SET enable_query_cache = false"
                              : "SET sql_mode = 'STRICT_ALL_TABLES,PIPES_AS_CONCAT'",
                 job);
    if (isMariaDb()) session->run("SET query_cache_type = OFF", job);
    for (const auto& [name, value] : setup_.settings) {
      if (!name.starts_with("table."))
        session->run(fmt::format("SET SESSION {} = {}", mysqlName(name),
                                 parseReal(value) ? value : quotedTextFor(SqlQuoting::Spark, value)),
                     job);
    }
    return session;
  }

  Connection connectReader(const Job& job) const {
    Connection session = connect(job);
    if (!isStarRocks_) session->run("SET SESSION TRANSACTION READ ONLY", job);
    return session;
  }

  // InnoDB keeps a table in the order of its primary key. A key that repeats can only be an index.
  void addIndexes(const StagedTable& table, const Layout& layout, const Job& job) {
    const auto add = [&](const char* kind, const ColumnNames& columns) {
      loader_->run(fmt::format("ALTER TABLE {} ADD {} ({})", mysqlName(table.name), kind,
                               mysqlIndexColumns(columns, table, columnFacts_)),
                   job);
    };
    try {
      if (!table.key.empty()) add("PRIMARY KEY", table.key);
    } catch (const EngineError&) {
      add("INDEX", table.key);
    }
    for (const std::vector<ColumnNames>* indexes : {&table.indexes, &layout.indexes}) {
      for (const ColumnNames& index : *indexes) add("INDEX", index);
    }
  }

  // StarRocks learns a table's size only minutes after its load.
  std::optional<uint64_t> bytesWhere(const std::string& condition, const Job& job) {
    if (isStarRocks_) return {};
    return countIn(
        query("SELECT sum(data_length + index_length) FROM information_schema.tables WHERE table_schema = "
              "database()" +
                  condition,
              job));
  }

  // Without FORCE, StarRocks would keep the tables in its recycle bin for a day.
  void drop(const std::string& schema, const Job& job) const {
    MysqlConnection(setup_, job)
        .run(fmt::format("DROP DATABASE IF EXISTS {}{}", schema, isStarRocks_ ? " FORCE" : ""), job);
  }

  Setup setup_;
  bool isStarRocks_;
  std::string version_;
  std::optional<OwnNamespace> own_;
  Connection loader_;
  Connection reader_;
  std::vector<ColumnFacts> columnFacts_;  // of the table that was fetched last
};

}  // namespace

std::unique_ptr<SqlEngine> startMysqlSql(const Setup& setup, const std::string& folder, const Job& job) {
  if (setup.has("password") && setup.option("address").starts_with("mysql://") &&
      setup.option("load_address").starts_with("http://"))
    throw EngineError(phrase("a password or token is sent to another machine only over TLS"));
  auto engine = std::make_unique<MysqlSql>(setup);
  engine->open(folder, job);
  return engine;
}

}  // namespace limno
