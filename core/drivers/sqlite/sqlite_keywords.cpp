#include "drivers/sqlite/sqlite_keywords.h"

#include <sqlite3.h>

#include <charconv>

#include "base/json.h"
#include "base/paths.h"
#include "capabilities/answer_rows.h"
#include "capabilities/graph_tables.h"
#include "capabilities/keyword_engine.h"
#include "drivers/sqlite/connection.h"
#include "harness/plan/sql_file.h"
#include "text/strings.h"

namespace limno {
namespace {

class SqliteRow : public Row {
 public:
  explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

  int columns() const override { return sqlite3_column_count(statement_); }

  uint64_t whole(int column) const override {
    if (type(column) != SQLITE_INTEGER || sqlite3_column_int64(statement_, column) < 0)
      refuse(column, text(column));
    return static_cast<uint64_t>(sqlite3_column_int64(statement_, column));
  }

  double real(int column) const override {
    if (type(column) != SQLITE_FLOAT && type(column) != SQLITE_INTEGER) refuse(column, text(column));
    return sqlite3_column_double(statement_, column);
  }

  std::string text(int column) const override {
    if (type(column) == SQLITE_NULL) refuse(column, "NULL");
    return reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  }

 private:
  int type(int column) const { return sqlite3_column_type(statement_, column); }

  sqlite3_stmt* statement_;
};

class SqliteClient : public KeywordClient {
 public:
  SqliteClient(const std::string& path, const Setup& setup, const SqlFile& sql, int radius, const Job& job)
      : connection_(path, SQLITE_OPEN_READONLY, setup, sql.statements("session"), job),
        sql_(sql),
        radius_(radius) {}

  TaskResult answer(const TaskRequest& request, const Job& job) override {
    const SqliteStatement& statement = preparedFor(request.task);
    sqlite3_stmt* handle = statement.get();
    sqlite3_reset(handle);
    const std::string keywords = jsonText(request.query.keywords);
    sqlite3_bind_text(handle, sqlite3_bind_parameter_index(handle, "$keywords"), keywords.c_str(), -1,
                      SQLITE_TRANSIENT);
    sqlite3_bind_int64(handle, sqlite3_bind_parameter_index(handle, "$top"),
                       static_cast<int64_t>(request.query.top));
    TaskResult result{emptyAnswer(request.task)};
    while (connection_.step(statement, job)) addRow(SqliteRow(handle), result.answer);
    return result;
  }

 private:
  const SqliteStatement& preparedFor(Task task) {
    const auto known = statements_.find(task);
    if (known != statements_.end()) return known->second;
    return statements_.emplace(task, connection_.prepare(sql_.statement(taskName(task), radius_)))
        .first->second;
  }

  SqliteConnection connection_;
  const SqlFile& sql_;
  int radius_;
  std::map<Task, SqliteStatement> statements_;
};

class SqliteEngine : public KeywordEngine {
 public:
  SqliteEngine(Setup setup, const std::string& folder, const Job& job)
      : setup_(std::move(setup)),
        sql_(SqlFile::of(setup_)),
        folder_(joinPath(folder, "sqlite")),
        tasks_(sqlTasks()) {
    std::erase_if(tasks_, [&](Task task) { return !sql_.has(taskName(task)); });
    disableSqliteMemoryStatistics();
    const SqliteConnection triesTheSettings(":memory:", SQLITE_OPEN_READWRITE, setup_,
                                            sql_.statements("session"), job);
  }

  EngineFacts facts() const override { return {sqlite3_libversion(), "disk", tasks_}; }

  void clear(const Job& /*job*/) override {
    removeTree(folder_.path());
    makeFolders(folder_.path());
  }

  void load(const KeywordData& data, const Job& job) override {
    radius_ = data.radius;
    SqliteConnection connection(path(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, setup_,
                                sql_.statements("session"), job);
    connection.execute(sql_.statements("create", radius_), job);
    connection.execute({"BEGIN"}, job);
    for (const std::string_view table : kGraphTables) {
      // Only the connect task follows edges.
      if (table != "edge" || std::ranges::count(tasks_, Task::Connect) > 0)
        fill(connection, table, data.tablesFolder, job);
    }
    connection.execute({"COMMIT"}, job);
    connection.execute(sql_.statements("index", radius_), job);
  }

  IndexReport describeIndex(const Job& job) override {
    SqliteConnection connection(path(), SQLITE_OPEN_READONLY, setup_, sql_.statements("session"), job);
    const SqliteStatement size = connection.prepare(sql_.statement("size"));
    return connection.step(size, job) ? IndexReport{SqliteRow(size.get()).whole(0)} : IndexReport{};
  }

  std::unique_ptr<KeywordClient> connect(int /*number*/, const Job& job) override {
    return std::make_unique<SqliteClient>(path(), setup_, sql_, radius_, job);
  }

 private:
  std::string path() const { return joinPath(folder_.path(), "lake.sqlite"); }

  static void fill(SqliteConnection& connection, std::string_view table, const std::string& folder,
                   const Job& job) {
    const SqliteStatement insert = connection.prepare(fmt::format("INSERT INTO {} VALUES (?, ?)", table));
    const auto bindNumber = [&](int index, std::string_view digits) {
      int64_t number = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), number);
      sqlite3_bind_int64(insert.get(), index, number);
    };
    const bool hasText = table == "word";
    readTable(tablePath(folder, table), job, [&](std::string_view lines) {
      while (!lines.empty()) {
        const std::string_view line = takeLine(lines);
        const std::string_view second = line.substr(line.find(',') + 1);
        sqlite3_reset(insert.get());
        bindNumber(1, line);
        if (hasText) {
          sqlite3_bind_text64(insert.get(), 2, second.data(), second.size(), SQLITE_STATIC, SQLITE_UTF8);
        } else {
          bindNumber(2, second);
        }
        connection.step(insert, job);
      }
    });
  }

  Setup setup_;
  SqlFile sql_;
  ScratchFolder folder_;
  std::vector<Task> tasks_;
  int radius_ = 0;
};

}  // namespace

std::unique_ptr<KeywordEngine> startSqliteKeywords(const Setup& setup, const std::string& folder,
                                                   const Job& job) {
  return std::make_unique<SqliteEngine>(setup, folder, job);
}

}  // namespace limno
