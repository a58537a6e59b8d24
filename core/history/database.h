#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

// These classes are thin owners of SQLite's handles, and are not thread-safe. Values are always bound, never
// spliced into SQL. A damaged file throws InputError and any other failure runtime_error; both name the file.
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

  // Moves to the next row, and returns false if there is none.
  bool step();

  int64_t integer(int column) const;
  std::optional<double> real(int column) const;
  std::string text(int column) const;
  // Returns the first column of all remaining rows.
  std::vector<int64_t> integers();
  // Returns a hash of all the row's values, which is the same on every platform.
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

  // The file must exist. It can be read even if the disk is full or read-only.
  explicit Database(std::string path);
  Database(Database&&) = default;
  // Folds the write-ahead log into the file only if checkStructure() has passed.
  ~Database();

  const std::string& path() const { return path_; }
  void execute(const std::string& sql) const;
  // Commits all of the work or, if it throws, none of it.
  void transaction(const std::function<void()>& work) const;
  int64_t lastInsertedId() const;
  // Returns the bytes that a file of this database would hold.
  std::string bytes() const;
  // Copies the write-ahead log into the file, as far as other readers and the disk allow.
  void checkpointLog() const;

  // Reads every page, and throws InputError if the file is damaged.
  void checkStructure() const;
  // These throw InputError, and make sure that closing changes nothing in the file.
  [[noreturn]] void refuse(const std::string& why) const;
  [[noreturn]] void refuseAsDamaged(const std::string& how) const;

 private:
  friend class Statement;
  // Opens the file, tries a first read, and returns SQLite's result code.
  int open(const std::string& uriParameters, const char* firstSql);
  void close();
  void check(int code) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  mutable bool isUsable_ = false;
};

// Returns the path of the file beside a database that holds its latest commits.
std::string writeAheadLogOf(const std::string& path);

}  // namespace limno
