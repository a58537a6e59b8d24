#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

// A thin owner of SQLite's handles. Values are only ever bound, never spliced into SQL. A damaged file is an
// InputError and any other failure a runtime_error; both name the file. Not thread-safe.
namespace limno {

class Database;

class Statement {
 public:
  Statement(const Database& database, const std::string& sql);

  // Starts the statement anew with these parameters.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return *this;
  }

  // True while there is a row.
  bool step();

  int64_t integer(int column) const;
  std::optional<double> real(int column) const;
  std::string text(int column) const;

 private:
  void reset();
  void bind(int index, int64_t value);
  void bind(int index, std::optional<double> value);
  void bind(int index, const std::string& value);

  const Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database {
 public:
  explicit Database(std::string path);

  void execute(const std::string& sql) const;
  // All of the work or, if it throws, none of it.
  void transaction(const std::function<void()>& work) const;
  int64_t lastInsertedId() const;

 private:
  friend class Statement;
  void check(int code) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace limno
