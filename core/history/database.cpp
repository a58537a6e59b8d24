#include "history/database.h"

#include <sqlite3.h>

#include "base/error.h"

namespace limno {

Statement::Statement(const Database& database, const std::string& sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), sql.c_str(), -1, &prepared, nullptr));
  statement_.reset(prepared);
}

bool Statement::step() {
  const int code = sqlite3_step(statement_.get());
  database_.check(code);
  return code == SQLITE_ROW;
}

int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::optional<double> Statement::real(int column) const {
  if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(statement_.get(), column);
}

std::string Statement::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::reset() {
  sqlite3_reset(statement_.get());
}

void Statement::bind(int index, int64_t value) {
  database_.check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bind(int index, std::optional<double> value) {
  database_.check(value ? sqlite3_bind_double(statement_.get(), index, *value)
                        : sqlite3_bind_null(statement_.get(), index));
}

void Statement::bind(int index, const std::string& value) {
  database_.check(sqlite3_bind_text64(statement_.get(), index, value.data(), value.size(), SQLITE_TRANSIENT,
                                      SQLITE_UTF8));
}

Database::Database(std::string path) : path_(std::move(path)), handle_(nullptr, sqlite3_close_v2) {
  constexpr int kPatienceMilliseconds = 30'000;
  sqlite3* opened = nullptr;
  const int code = sqlite3_open(path_.c_str(), &opened);
  handle_.reset(opened);
  check(code);
  sqlite3_busy_timeout(opened, kPatienceMilliseconds);
}

void Database::execute(const std::string& sql) const {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::transaction(const std::function<void()>& work) const {
  execute("BEGIN IMMEDIATE");
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

int64_t Database::lastInsertedId() const {
  return sqlite3_last_insert_rowid(handle_.get());
}

void Database::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  const std::string reason = sqlite3_errmsg(handle_.get());
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
    throw InputError({path_},
                     phrase("the file is damaged ({}); restore it, or move it away to start anew", reason));
  }
  throw std::runtime_error(path_ + ": " + reason);
}

}  // namespace limno
