#include "drivers/sqlite/sqlite_sql.h"

#include <sqlite3.h>

#include <array>
#include <bit>

#include "base/clock.h"
#include "base/cpu_time.h"
#include "base/machine.h"
#include "base/paths.h"
#include "drivers/sqlite/connection.h"
#include "drivers/sqlite/query_plan.h"
#include "drivers/sqlite/raw_rows.h"
#include "harness/plan/setup_options.h"
#include "tables/sql/tokens.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = ColumnType::Kind;

// SQLite stores a decimal as a double, and a date as a text.
std::string sqliteType(ColumnType type) {
  if (type.kind == Kind::Double || type.kind == Kind::Decimal) return "REAL";
  return type.kind == Kind::Boolean || type.kind == Kind::Integer || type.kind == Kind::Bigint ? "INTEGER"
                                                                                               : "TEXT";
}

void bindCell(sqlite3_stmt* statement, int index, const Cell& cell, Kind kind) {
  if (cell.isEmpty()) {
    sqlite3_bind_null(statement, index);
  } else if (kind == Kind::Boolean) {
    sqlite3_bind_int(statement, index, cell.text == "true" ? 1 : 0);
  } else if (const std::optional<double> odd =
                 kind == Kind::Double ? parseNonFinite(cell.text) : std::nullopt) {
    sqlite3_bind_double(statement, index, *odd);  // SQLite has no NaN, and stores NULL for it.
  } else {
    sqlite3_bind_text64(statement, index, cell.text.data(), cell.text.size(), SQLITE_STATIC, SQLITE_UTF8);
  }
}

template <class Number>
void addNumber(int type, Number number, RawRows& rows) {
  const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
  rows.addValue(type, {bytes.data(), bytes.size()});
}

void addValue(sqlite3_value* value, RawRows& rows) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_INTEGER) return addNumber(type, sqlite3_value_int64(value), rows);
  if (type == SQLITE_FLOAT) return addNumber(type, sqlite3_value_double(value), rows);
  const void* bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
  rows.addValue(type, {static_cast<const char*>(bytes), static_cast<size_t>(sqlite3_value_bytes(value))});
}

template <class Number>
Number numberIn(std::string_view bytes) {
  std::array<char, sizeof(Number)> copy{};
  bytes.copy(copy.data(), copy.size());
  return std::bit_cast<Number>(copy);
}

SqlValue convertValue(uint32_t type, std::string_view bytes) {
  if (type == SQLITE_NULL) return {};
  if (type == SQLITE_FLOAT) return realValue(numberIn<double>(bytes));
  if (type != SQLITE_INTEGER) return type == SQLITE_BLOB ? binaryValue(bytes) : textValue(bytes);
  const auto number = numberIn<int64_t>(bytes);
  return {SqlValue::Kind::Exact, std::to_string(number), static_cast<double>(number)};
}

NativeAnswer selectOn(SqliteConnection& connection, const std::string& sql, const Job& job) {
  RawRows rows;
  const double start = steadySeconds();
  const SqliteStatement statement = connection.prepare(sql);
  const int width = sqlite3_column_count(statement.get());
  while (connection.step(statement, job)) {
    for (int column = 0; column < width; ++column)
      addValue(sqlite3_column_value(statement.get(), column), rows);
    rows.endRow();
  }
  // SQLite stands still between two steps, so the time for Limno's file can be taken off.
  const double seconds = steadySeconds() - start - rows.secondsWriting();
  std::vector<std::string> columns(width);
  for (int column = 0; column < width; ++column)
    columns[column] = sqlite3_column_name(statement.get(), column);
  return std::move(rows).finish(seconds, std::move(columns), convertValue);
}

constexpr const char* kTemporariesInMemory = "PRAGMA temp_store = MEMORY";

std::vector<std::string> pragmasFor(const Setup& setup) {
  std::vector<std::string> pragmas{kTemporariesInMemory};
  if (!hasExistingTables(setup))
    pragmas.insert(pragmas.end(), {"PRAGMA journal_mode = OFF", "PRAGMA synchronous = OFF"});
  return pragmas;
}

class SqliteSql : public SqlEngine {
 public:
  SqliteSql(const Setup& setup, const std::string& folder, const Job& job)
      : setup_(setup),
        path_(setup.option("database", joinPath(folder, "lake.sqlite"))),
        connection_(
            path_,
            hasExistingTables(setup) ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
            setup, pragmasFor(setup), job) {
    // A cold run can't evict the pages that opening the file has mapped, so the map is made anew.
    const uint64_t mapSize = countIn(SqliteSql::execute("PRAGMA mmap_size", job).allRows(job)).value_or(0);
    connection_.execute({"PRAGMA mmap_size = 0", fmt::format("PRAGMA mmap_size = {}", mapSize)}, job);
  }

  SqlFacts facts() const override { return {sqlite3_libversion(), "disk", {}, true, path_, true}; }

  void load(const StagedTable& given, const Job& job) override {
    const StagedTable table = asCsv(given);
    const uint64_t before = bytesInUse(job);
    const std::string name = quotedName(table.name);
    connection_.execute(
        {"BEGIN", fmt::format("CREATE TABLE {} ({})", name, columnList(table.columns, sqliteType))}, job);
    const Layout layout = layoutOf(setup_.layouts, table.name);
    if (layout.sortBy.empty()) {
      insertRows(table, name, job);
    } else {
      constexpr const char* kUnsorted = R"(temp."unsorted rows")";
      connection_.execute(
          {fmt::format("CREATE TABLE {} ({})", kUnsorted, columnList(table.columns, sqliteType))}, job);
      insertRows(table, kUnsorted, job);
      connection_.execute({fmt::format("INSERT INTO {} SELECT * FROM {} ORDER BY {}", name, kUnsorted,
                                       nameList(layout.sortBy)),
                           fmt::format("DROP TABLE {}", kUnsorted)},
                          job);
    }
    for (int number = 1; const std::string& columns : indexLists(table, layout.indexes)) {
      const std::string index = quotedName(fmt::format("{} index {}", table.name, number++));
      connection_.execute({fmt::format("CREATE INDEX {} ON {} ({})", index, name, columns)}, job);
    }
    connection_.execute({"COMMIT", "ANALYZE " + name}, job);
    sizes_[table.name] = bytesInUse(job) - before;
  }

  void prepare(const std::string& statement, const Job& job) override {
    connection_.execute({statement}, job);
  }

  std::optional<uint64_t> bytesHeld(const Job& job) override { return bytesInUse(job); }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& /*job*/) override {
    return sizes_.at(table);
  }

  NativeAnswer execute(const std::string& sql, const Job& job) override {
    return selectOn(withPragmas_ ? *withPragmas_ : connection_, sql, job);
  }

  SqlSession openSession(int /*client*/, const Job& job) override {
    return [connection = std::make_shared<SqliteConnection>(
                path_, SQLITE_OPEN_READONLY, setup_, std::vector<std::string>{kTemporariesInMemory}, job)](
               const std::string& sql, const Job& asking) { return selectOn(*connection, sql, asking); };
  }

  std::optional<double> cpuSeconds() override { return ownCpuSeconds(); }

  Profile profile(const std::string& sql, bool runs, const Job& job) override {
    return profileOnSqlite(withPragmas_ ? *withPragmas_ : connection_, sql, runs, job);
  }

  // Some pragmas can't be read back, so they get a connection of their own.
  void set(const std::string& statement, const Job& job) override {
    if (!withPragmas_)
      withPragmas_.emplace(path_, SQLITE_OPEN_READONLY, setup_,
                           std::vector<std::string>{kTemporariesInMemory}, job);
    const std::vector<SqlToken> tokens = sqlTokens(statement);
    // These hold for the whole process.
    if (tokens.size() > 1 &&
        isAmong(tokens[1].text, {"soft_heap_limit", "hard_heap_limit", "temp_store_directory"}))
      throw EngineError(phrase("SQLite can't take this setting back"));
    if (tokens.size() > 1 && tokens[0].is("pragma")) withPragmas_->checkPragma(tokens[1].text, job);
    withPragmas_->execute({statement}, job);
  }

  void reset(const Job& /*job*/) override { withPragmas_.reset(); }

  bool recover(const Job& /*job*/) override { return true; }
  std::optional<uint64_t> peakMemory() const override { return peakMemoryBytes(); }

 private:
  void insertRows(const StagedTable& table, const std::string& target, const Job& job) {
    std::string marks = "?";
    for (size_t i = 1; i < table.columns.size(); ++i) marks += ", ?";
    const SqliteStatement insert =
        connection_.prepare(fmt::format("INSERT INTO {} VALUES ({})", target, marks));
    readStagedRows(table, job, [&](std::span<const Cell> cells) {
      sqlite3_reset(insert.get());
      for (size_t i = 0; i < cells.size(); ++i)
        bindCell(insert.get(), static_cast<int>(i + 1), cells[i], table.columns[i].type.kind);
      connection_.step(insert, job);
    });
  }

  uint64_t bytesInUse(const Job& job) {
    return countIn(query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", job))
        .value_or(0);
  }

  Setup setup_;
  std::string path_;
  SqliteConnection connection_;
  std::optional<SqliteConnection> withPragmas_;  // only between set() and reset()
  std::map<std::string, uint64_t> sizes_;
};

}  // namespace

std::unique_ptr<SqlEngine> startSqliteSql(const Setup& setup, const std::string& folder, const Job& job) {
  disableSqliteMemoryStatistics();
  return std::make_unique<SqliteSql>(setup, folder, job);
}

}  // namespace limno
