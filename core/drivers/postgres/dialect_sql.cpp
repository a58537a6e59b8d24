#include "drivers/postgres/dialect_sql.h"

#include "base/phrase.h"
#include "drivers/common/row_loading.h"
#include "drivers/postgres/connection.h"
#include "harness/engine_error.h"
#include "harness/install/own_namespace.h"
#include "harness/plan/setup_keys.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

class DialectSql : public SqlEngine {
 public:
  DialectSql(PostgresDialect dialect, const Setup& setup, const Job& job)
      : dialect_(std::move(dialect)),
        setup_(setup),
        options_(parseConnection(setup.connection)),
        session_(options_, job) {}
  DialectSql(const DialectSql&) = delete;
  DialectSql& operator=(const DialectSql&) = delete;

  ~DialectSql() override {
    session_.askToStop();
    if (own_) own_->tidyUp([&](const Job& job) { drop(own_->name(), job); });
  }

  void open(const std::string& folder, const Job& job) {
    version_ = shortened(query("SELECT version()", job).rows.at(0).at(0).text, 100);
    if (!setup_.has("schema")) {
      OwnNamespace::removeLeftovers(setup_.connection, [&](const std::string& name) { drop(name, job); });
      query("CREATE SCHEMA " + own_.emplace(setup_.connection, folder).name(), job);
    }
    reset(job);
  }

  SqlFacts facts() const override {
    return {.version = version_, .keepsTables = !own_, .givesProfiles = true};
  }

  void load(const StagedTable& given, const Job& job) override {
    const StagedTable table = asCsv(given);
    const std::string name = quotedName(table.name);
    const auto run = [&](const std::string& sql) { query(sql, job); };
    run(fmt::format("CREATE TABLE {} ({})", name,
                    columnList(table.columns, [&](ColumnType type) { return typeName(type); })));
    insertRows(
        table, name,
        [&](std::string_view value, ColumnType type) { return quotedText(value) + "::" + typeName(type); },
        run, job);
    if (!dialect_.afterWriting.empty()) run(dialect_.afterWriting);
    for (const std::string& columns : indexLists(table, layoutOf(setup_.layouts, table.name).indexes))
      run(fmt::format("CREATE INDEX limno_index_{} ON {} ({})", ++indexes_, name, columns));
  }

  void prepare(const std::string& statement, const Job& job) override {
    query(statement, job);
    if (!dialect_.afterWriting.empty()) query(dialect_.afterWriting, job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    if (dialect_.tableBytes.empty()) return {};
    return countIn(query(fmt::format(fmt::runtime(dialect_.tableBytes), quotedText(quotedName(table))), job));
  }

  NativeAnswer execute(const std::string& sql, const Job& job) override { return session_.select(sql, job); }

  SqlSession openSession(int /*client*/, const Job& job) override {
    return [session = std::make_shared<PostgresConnection>(connect(job))](
               const std::string& sql, const Job& asking) { return session->selectOrStop(sql, asking); };
  }

  // Neither system measures a query's operators, so the profile is the text of its plan.
  Profile profile(const std::string& sql, bool /*runs*/, const Job& job) override {
    Profile plan{.operators = {{.name = "Query"}}};
    for (const SqlRow& row : query("EXPLAIN " + sql, job).rows) plan.raw += row.at(0).text + '\n';
    return plan;
  }

  void set(const std::string& statement, const Job& job) override { query(statement, job); }
  void reset(const Job& job) override { session_ = connect(job); }

  bool recover(const Job& job) override {
    session_.stopStatement(job);
    return true;
  }

 private:
  std::string typeName(ColumnType type) const {
    if (type.kind == ColumnType::Kind::Decimal && !dialect_.takesDecimalDigits) return "numeric";
    return type.kind == ColumnType::Kind::Double ? "double precision" : type.name();
  }

  PostgresConnection connect(const Job& job) const {
    PostgresConnection session(options_, job);
    session.select("SET search_path TO " + quotedName(own_ ? own_->name() : setup_.option("schema")), job);
    session.select("SET timezone = 'UTC'", job);
    for (const auto& [name, value] : setup_.settings)
      session.select(fmt::format("SET {} = {}", quotedName(name), quotedText(value)), job);
    return session;
  }

  void drop(const std::string& schema, const Job& job) const {
    PostgresConnection(options_, job).select("DROP SCHEMA IF EXISTS " + schema + " CASCADE", job);
  }

  PostgresDialect dialect_;
  Setup setup_;
  ConnectionOptions options_;
  PostgresConnection session_;
  std::optional<OwnNamespace> own_;
  std::string version_;
  int indexes_ = 0;
};

}  // namespace

PostgresDialect risingWaveDialect() {
  return {.takesDecimalDigits = false, .afterWriting = "FLUSH", .tableBytes = "SELECT pg_table_size({})"};
}

// Materialize tells a table's size only up to an hour after it was written.
PostgresDialect materializeDialect() {
  return {};
}

std::unique_ptr<SqlEngine> startPostgresDialect(const PostgresDialect& dialect, const Setup& setup,
                                                const std::string& folder, const Job& job) {
  auto engine = std::make_unique<DialectSql>(dialect, setup, job);
  engine->open(folder, job);
  return engine;
}

}  // namespace limno
