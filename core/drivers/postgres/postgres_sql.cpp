#include "drivers/postgres/postgres_sql.h"

#include <utility>

#include "drivers/postgres/explain.h"
#include "drivers/postgres/server.h"
#include "drivers/postgres/table_loader.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

// Texts must sort by their bytes, and upper() and ILIKE must know all letters, as in the other engines. A
// private server starts out that way. On the user's server, this picks the first such collation that exists,
// or else "C", which knows only A to Z.
std::string textTypeOn(const PostgresServer& server, PostgresConnection& session, const Job& job) {
  if (server.isPrivate()) return "text";
  for (const char* collation : {"pg_c_utf8", "C.utf8", "C.UTF-8"}) {
    try {
      session.execute("SELECT '' COLLATE " + quotedName(collation), {}, job);
      return "text COLLATE " + quotedName(collation);
    } catch (const EngineError&) {
      continue;
    }
  }
  return "text COLLATE \"C\"";
}

class PostgresSql : public SqlEngine {
 public:
  PostgresSql(const Setup& setup, const std::string& folder, const Job& job)
      : setup_(setup),
        server_(setup, job, {.keptIn = joinPath(folder, "postgres-data")}),
        own_(setup.has("schema") || server_.isPrivate()
                 ? nullptr
                 : std::make_unique<OwnSchema>(server_.connection(), job)),
        reader_(connectReader(job)) {
    if (!setup.has("schema")) textType_ = textTypeOn(server_, loader_.emplace(connect(job)), job);
  }
  PostgresSql(const PostgresSql&) = delete;
  PostgresSql& operator=(const PostgresSql&) = delete;
  // If there is an OwnSchema, its destructor stops the running statements.
  ~PostgresSql() override {
    if (!own_) reader_.askToStop();
  }

  SqlFacts facts() const override {
    return {reader_.serverVersion(), "disk", {},       server_.isPrivate(),
            server_.tablesFolder(),  true,   textType_};
  }
  void keepTables(const Job& job) override { server_.keepData(job); }

  void load(const StagedTable& table, const Job& job) override {
    loadIntoPostgres(*loader_, asCsv(table), layoutOf(setup_.layouts, table.name), textType_, job);
  }

  void prepare(const std::string& statement, const Job& job) override {
    loader_->execute(statement, {}, job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    return bytesWhere(fmt::format("oid = {0}::regclass OR oid IN (SELECT relid FROM pg_partition_tree({0}))",
                                  quotedText(quotedName(table))),
                      job);
  }

  std::optional<uint64_t> bytesHeld(const Job& job) override {
    return bytesWhere(
        "relkind IN ('r', 'm') AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = "
        "current_schema())",
        job);
  }

  NativeAnswer execute(const std::string& sql, const Job& job) override { return reader_.select(sql, job); }

  SqlSession openSession(int /*client*/, const Job& job) override {
    return [session = std::make_shared<PostgresConnection>(connectReader(job))](
               const std::string& sql, const Job& asking) { return session->selectOrStop(sql, asking); };
  }

  SqlSession openWriter(const Job& job) override {
    return [session = std::make_shared<PostgresConnection>(connect(job))](
               const std::string& sql, const Job& asking) { return session->selectOrStop(sql, asking); };
  }

  std::optional<double> cpuSeconds() override { return server_.cpuSecondsOf(reader_); }

  Profile profile(const std::string& sql, bool runs, const Job& job) override {
    const auto blockBytes =
        static_cast<double>(countIn(query("SELECT current_setting('block_size')::int", job)).value_or(0));
    std::string json;
    // Only VERBOSE shows how the subqueries of a select list are used.
    reader_.execute(fmt::format("EXPLAIN ({}VERBOSE, FORMAT JSON) {}", runs ? "ANALYZE, BUFFERS, " : "", sql),
                    {}, job, [&](const Row& row) { json += row.text(0); });
    return readPostgresProfile(json, blockBytes);
  }

  // A rollback takes settings back too. After its first query, a transaction can't be made writable.
  void set(const std::string& statement, const Job& job) override {
    if (!std::exchange(hasSettings_, true)) {
      reader_.execute("BEGIN", {}, job);
      reader_.execute("SELECT 1", {}, job);
    }
    reader_.execute("SAVEPOINT setting", {}, job);
    try {
      reader_.execute(statement, {}, job);
    } catch (const EngineError&) {
      reader_.execute("ROLLBACK TO setting", {}, job);
      throw;
    }
  }

  void reset(const Job& job) override {
    if (std::exchange(hasSettings_, false)) reader_.execute("ROLLBACK", {}, job);
  }

  bool recover(const Job& job) override {
    reader_.stopStatement(job);
    return true;
  }

  std::optional<uint64_t> peakMemory() const override { return server_.peakMemory(); }

 private:
  PostgresConnection connect(const Job& job) const {
    PostgresConnection session = own_ ? own_->connect(job) : PostgresConnection(server_.connection(), job);
    server_.tune(session,
                 {"SET random_page_cost = 1.1", "SET TimeZone = 'UTC'", "SET DateStyle = 'ISO'",
                  "SET IntervalStyle = 'postgres'", "SET client_encoding = 'UTF8'"},
                 job);
    if (own_) own_->putFirst(session, job);
    return session;
  }

  PostgresConnection connectReader(const Job& job) const {
    PostgresConnection session = connect(job);
    if (const std::string schema = setup_.option("schema"); !schema.empty()) {
      bool exists = false;
      session.execute(
          "SELECT set_config('search_path', quote_ident(nspname), false) FROM pg_namespace WHERE nspname = "
          "$1",
          {schema}, job, [&](const Row&) { exists = true; });
      if (!exists) throw EngineError(phrase("the database has no schema '{}'", excerpt(schema)));
    }
    session.execute("SET default_transaction_read_only = on", {}, job);
    return session;
  }

  std::optional<uint64_t> bytesWhere(const std::string& condition, const Job& job) {
    return countIn(
        query("SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class WHERE " + condition, job));
  }

  Setup setup_;
  PostgresServer server_;
  std::unique_ptr<OwnSchema> own_;  // only where Limno loads tables on the user's server
  PostgresConnection reader_;
  std::optional<PostgresConnection> loader_;
  std::string textType_;
  bool hasSettings_ = false;
};

}  // namespace

std::unique_ptr<SqlEngine> startPostgresSql(const Setup& setup, const std::string& folder, const Job& job) {
  return std::make_unique<PostgresSql>(setup, folder, job);
}

}  // namespace limno
