#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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
  // The first column of all the rows that are left.
  std::vector<int64_t> integers();
  // Of all the row's values, the same on every platform.
  uint64_t rowHash(uint64_t seed) const;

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
  static constexpr const char* kInMemory = ":memory:";

  // The file must exist. It can still be read where the disk is full or can't be written.
  explicit Database(std::string path);
  Database(Database&&) = default;
  // Folds the write-ahead log into the file only if checkStructure() has passed.
  ~Database();

  const std::string& path() const { return path_; }
  void execute(const std::string& sql) const;
  // All of the work or, if it throws, none of it.
  void transaction(const std::function<void()>& work) const;
  int64_t lastInsertedId() const;
  // What a file of this database would hold.
  std::string bytes() const;
  // As far as readers and the disk allow.
  void foldInLog() const;

  // Reads every page.
  void checkStructure() const;
  // These throw InputError, and see to it that closing changes nothing in the file.
  [[noreturn]] void refuse(const std::string& why) const;
  [[noreturn]] void refuseAsDamaged(const std::string& how) const;

 private:
  friend class Statement;
  // Gives the outcome of a first read.
  int open(const std::string& uriParameters, const char* firstSql);
  void close();
  void check(int code) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  mutable bool isUsable_ = false;
};

// The file beside a database that holds its latest commits.
std::string writeAheadLogOf(const std::string& path);

}  // namespace limno
