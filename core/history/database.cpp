#include "history/database.h"

#include <sqlite3.h>

#include <system_error>

#include "base/error.h"
#include "base/hash.h"
#include "base/paths.h"

namespace limno {

namespace {

std::string uriOf(const std::string& path) {
  std::string uri = "file:";
  for (const char c : path)
    uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:X}", static_cast<int>(c)) : std::string(1, c);
  return uri;
}

}  // namespace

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

std::vector<int64_t> Statement::integers() {
  std::vector<int64_t> values;
  while (step()) values.push_back(integer(0));
  return values;
}

uint64_t Statement::rowHash(uint64_t seed) const {
  for (int column = 0; column < sqlite3_column_count(statement_.get()); ++column) {
    // SQLite's text for a real number is rounded, and differs between its versions.
    const bool isReal = sqlite3_column_type(statement_.get(), column) == SQLITE_FLOAT;
    const double number = isReal ? sqlite3_column_double(statement_.get(), column) : 0;
    seed = isReal ? hashBytes({reinterpret_cast<const char*>(&number), sizeof number}, seed)
                  : hashBytes(text(column), seed);
  }
  return seed;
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
  int code = open("", "");
  // Readers share a small file beside the database. If there is no room for it, they must take turns.
  if (code == SQLITE_IOERR || code == SQLITE_FULL) code = open("", "PRAGMA locking_mode = EXCLUSIVE");
  if ((code == SQLITE_CANTOPEN || code == SQLITE_READONLY) && !pathExists(writeAheadLogOf(path_)))
    code = open("?immutable=1", "");
  try {
    check(code);
  } catch (...) {
    close();
    throw;
  }
}

Database::~Database() {
  close();
}

void Database::close() {
  if (handle_ && !isUsable_ && fileBytes(writeAheadLogOf(path_)) > 0)
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  handle_.reset();
}

int Database::open(const std::string& uriParameters, const char* firstSql) {
  constexpr int kBusyTimeoutMilliseconds = 30'000;
  close();
  sqlite3* opened = nullptr;
  int code = sqlite3_open_v2((uriOf(path_) + uriParameters).c_str(), &opened,
                             SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, nullptr);
  handle_.reset(opened);
  if (code == SQLITE_OK) code = sqlite3_busy_timeout(opened, kBusyTimeoutMilliseconds);
  for (const char* sql : {firstSql, "PRAGMA user_version"}) {
    if (code == SQLITE_OK) code = sqlite3_exec(opened, sql, nullptr, nullptr, nullptr);
  }
  return code;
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

std::string Database::bytes() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> copy(
      sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
  if (!copy) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(copy.get()), static_cast<size_t>(size)};
}

void Database::checkpointLog() const {
  sqlite3_wal_checkpoint_v2(handle_.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
}

void Database::checkStructure() const {
  Statement findings(*this, "PRAGMA quick_check(1)");
  findings.step();
  const std::string first = findings.text(0);
  if (first != "ok") refuseAsDamaged(first.substr(first.rfind('\n') + 1));
  isUsable_ = true;
}

void Database::refuse(const std::string& why) const {
  isUsable_ = false;
  throw InputError({path_}, why);
}

void Database::refuseAsDamaged(const std::string& how) const {
  // SQLite would apply the old log to a restored file and corrupt it.
  if (const std::string log = writeAheadLogOf(path_); fileBytes(log) > 0) {
    refuse(
        phrase("the file is damaged ({}); move it away together with {}, and then restore it or start anew",
               how, fileName(log)));
  }
  refuse(phrase("the file is damaged ({}); restore it, or move it away to start anew", how));
}

void Database::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  std::string reason = sqlite3_errmsg(handle_.get());
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) refuseAsDamaged(reason);
  if (const int cause = sqlite3_system_errno(handle_.get());
      cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
    reason += fmt::format(" ({})", std::generic_category().message(cause));
  throw std::runtime_error(path_ + ": " + reason);
}

std::string writeAheadLogOf(const std::string& path) {
  return path + "-wal";
}

}  // namespace limno
