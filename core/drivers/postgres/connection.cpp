#include "drivers/postgres/connection.h"

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>

#include "base/clock.h"
#include "base/machine.h"
#include "base/phrase.h"
#include "capabilities/answer_size.h"
#include "capabilities/graph_tables.h"
#include "capabilities/keyword_engine.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

using Result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

class ResultRow : public Row {
 public:
  explicit ResultRow(const PGresult* result) : result_(result) {}

  int columns() const override { return PQnfields(result_); }

  uint64_t whole(int column) const override {
    const std::optional<uint64_t> number = parseWholeNumber(text(column));
    if (!number) refuse(column, text(column));
    return *number;
  }

  double real(int column) const override {
    const std::optional<double> number = parseReal(text(column));
    if (!number) refuse(column, text(column));
    return *number;
  }

  std::string text(int column) const override {
    if (column >= columns() || PQgetisnull(result_, 0, column) != 0) refuse(column, "NULL");
    return PQgetvalue(result_, 0, column);
  }

 private:
  const PGresult* result_;
};

// These type OIDs are fixed in PostgreSQL's catalog.
SqlValue valueOf(Oid type, std::string_view text) {
  constexpr Oid kBoolean = 16;
  constexpr Oid kBytes = 17;
  constexpr Oid kFloat = 700;
  constexpr Oid kDouble = 701;
  constexpr Oid kListOfBytes = 1001;
  constexpr Oid kPadded = 1042;
  constexpr Oid kInterval = 1186;
  constexpr std::array<Oid, 4> kExactTypes{20, 21, 23, 1700};
  constexpr std::array<Oid, 3> kTextTypes{19, 25, 1043};
  if (std::ranges::count(kExactTypes, type) > 0) return exactValue(text);
  if (std::ranges::count(kTextTypes, type) > 0) return textValue(text);
  if (type == kBoolean) return exactValue(text == "t" ? "1" : "0");
  if (type == kBytes && text.starts_with("\\x")) return textValue(text.substr(2));
  if (type == kListOfBytes) {
    std::string digits(text);
    std::erase_if(digits, [](char c) { return c == '\\' || c == 'x'; });
    return nestedValue(digits);
  }
  if (type == kPadded) return paddedValue(text);
  if (type == kInterval) return intervalValue(text);
  const std::optional<double> number = type == kFloat || type == kDouble ? parseReal(text) : std::nullopt;
  // Arrays, records and JSON have many different OIDs, so they are recognized by their opening bracket.
  return number ? realValue(type == kFloat ? static_cast<float>(*number) : *number) : nestedValue(text);
}

std::vector<SqlRow> convertRows(const PGresult* result, int& next) {
  constexpr size_t kRowsAtATime = 1024;
  std::vector<SqlRow> rows;
  for (; next < PQntuples(result) && rows.size() < kRowsAtATime; ++next) {
    SqlRow& row = rows.emplace_back(PQnfields(result));
    for (int column = 0; column < PQnfields(result); ++column) {
      if (PQgetisnull(result, next, column) == 0)
        row[column] = valueOf(PQftype(result, column), PQgetvalue(result, next, column));
    }
  }
  return rows;
}

std::vector<const char*> pointersTo(const std::vector<std::string>& texts) {
  std::vector<const char*> pointers(texts.size());
  std::ranges::transform(texts, pointers.begin(), [](const std::string& text) { return text.c_str(); });
  return pointers;
}

}  // namespace

PostgresConnection::PostgresConnection(const ConnectionOptions& options, const Job& job)
    : handle_(PQconnectStart(connectionText(options).c_str()), PQfinish) {
  if (!handle_) throw std::bad_alloc();
  // libpq ignores connect_timeout when it connects without blocking, so the caller must enforce it.
  const auto given = options.find("connect_timeout");
  const uint64_t patience = given == options.end() ? 15 : parseWholeNumber(given->second).value_or(0);
  const double start = steadySeconds();
  PostgresPollingStatusType state =
      PQstatus(handle_.get()) == CONNECTION_BAD ? PGRES_POLLING_FAILED : PGRES_POLLING_WRITING;
  while (state == PGRES_POLLING_READING || state == PGRES_POLLING_WRITING) {
    if (patience > 0 && steadySeconds() - start > static_cast<double>(patience))
      throw std::runtime_error(
          phrase("the server at {} did not answer within {} s", PQhost(handle_.get()), patience));
    if (isReadyFor(state == PGRES_POLLING_READING ? POLLIN : POLLOUT, job))
      state = PQconnectPoll(handle_.get());
  }
  expectSent(state == PGRES_POLLING_OK ? 1 : 0);
  PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
}

void PostgresConnection::execute(const std::string& sql, const Parameters& parameters, const Job& job,
                                 const RowReader& read) {
  expectSent(PQsendQueryParams(handle_.get(), sql.c_str(), static_cast<int>(parameters.size()), nullptr,
                               pointersTo(parameters).data(), nullptr, nullptr, 0));
  readRows(job, read);
}

void PostgresConnection::prepareQuery(const std::string& name, const std::string& sql, const Job& job) {
  constexpr std::array<Oid, 2> kTextArrayAndBigint{1009, 20};
  expectSent(PQsendPrepare(handle_.get(), name.c_str(), sql.c_str(), 2, kTextArrayAndBigint.data()));
  readResults(job);
}

void PostgresConnection::executePrepared(const std::string& name, const Parameters& parameters,
                                         const Job& job, const RowReader& read) {
  expectSent(PQsendQueryPrepared(handle_.get(), name.c_str(), static_cast<int>(parameters.size()),
                                 pointersTo(parameters).data(), nullptr, nullptr, 0));
  readRows(job, read);
}

NativeAnswer PostgresConnection::select(const std::string& sql, const Job& job) {
  const double start = steadySeconds();
  expectSent(PQsendQueryParams(handle_.get(), sql.c_str(), 0, nullptr, nullptr, nullptr, nullptr, 0));
  awaitWholeResult(job);
  const std::shared_ptr<PGresult> result = readResults(job);
  const double seconds = steadySeconds() - start;
  std::vector<std::string> columns(PQnfields(result.get()));
  for (int column = 0; column < PQnfields(result.get()); ++column)
    columns[column] = PQfname(result.get(), column);
  return {seconds, std::move(columns),
          [result, next = 0](const Job&) mutable { return convertRows(result.get(), next); }};
}

NativeAnswer PostgresConnection::selectOrStop(const std::string& sql, const Job& job) {
  try {
    return select(sql, job);
  } catch (...) {
    askToStop();
    throw;
  }
}

// Taking rows one by one would be a third slower than psql. But libpq doesn't tell how much of a whole result
// it holds, so an endless answer shows only in this process's memory.
void PostgresConnection::awaitWholeResult(const Job& job) {
  constexpr uint64_t kMostGrowth = kMostAnswerBytes + 32 * kMostAnswerValues;
  constexpr double kSecondsBetweenLooks = 0.02;
  std::optional<uint64_t> memoryBefore;
  for (double lastLook = steadySeconds(); PQisBusy(handle_.get()) != 0;) {
    if (isReadyFor(POLLIN, job)) expectSent(PQconsumeInput(handle_.get()));
    if (steadySeconds() - lastLook < kSecondsBetweenLooks) continue;
    lastLook = steadySeconds();
    const uint64_t memory = currentMemoryBytes();
    if (!memoryBefore) memoryBefore = memory;
    if (memory <= *memoryBefore + kMostGrowth) continue;
    stopStatement(job);
    throw AnswerTooLarge();
  }
}

void PostgresConnection::askToStop() const {
  if (PQtransactionStatus(handle_.get()) != PQTRANS_ACTIVE) return;
  const std::unique_ptr<PGcancel, void (*)(PGcancel*)> request(PQgetCancel(handle_.get()), PQfreeCancel);
  std::array<char, 256> error{};
  PQcancel(request.get(), error.data(), error.size());
}

void PostgresConnection::stopStatement(const Job& job) {
  if (PQtransactionStatus(handle_.get()) != PQTRANS_ACTIVE) return;
  askToStop();
  try {
    readResults(job);
  } catch (const EngineError&) {
    return;  // the error only says that the statement was stopped
  }
}

void PostgresConnection::copyInto(std::string_view table, const std::string& path, const Job& job) {
  execute(fmt::format("COPY {} FROM STDIN (FORMAT csv)", table), {}, job);
  readTable(path, job, [&](std::string_view lines) {
    expectSent(PQputCopyData(handle_.get(), lines.data(), static_cast<int>(lines.size())));
  });
  expectSent(PQputCopyEnd(handle_.get(), nullptr));
  readResults(job);
}

ConnectionOptions PostgresConnection::resolvedOptions() const {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> all(PQconninfo(handle_.get()),
                                                                           PQconninfoFree);
  ConnectionOptions options;
  for (const PQconninfoOption* option = all.get(); option != nullptr && option->keyword != nullptr;
       ++option) {
    if (option->val != nullptr && *option->val != 0) options[option->keyword] = option->val;
  }
  options["host"] = PQhost(handle_.get());
  options["port"] = PQport(handle_.get());
  options["password"] = PQpass(handle_.get());
  return options;
}

int PostgresConnection::serverProcess() const {
  return PQbackendPID(handle_.get());
}

std::string PostgresConnection::serverVersion() const {
  const char* version = PQparameterStatus(handle_.get(), "server_version");
  return version == nullptr ? "" : version;
}

bool PostgresConnection::isAccepting(const ConnectionOptions& options) {
  return PQping(connectionText(options).c_str()) == PQPING_OK;
}

bool PostgresConnection::isReadyFor(short events, const Job& job) const {
  job.checkpoint();
  pollfd socket{PQsocket(handle_.get()), events, 0};
  return poll(&socket, 1, 20) > 0;
}

void PostgresConnection::expectSent(int outcome) const {
  if (outcome != 1) throw std::runtime_error(singleLine(PQerrorMessage(handle_.get())));
}

void PostgresConnection::readRows(const Job& job, const RowReader& read) {
  readResults(job, [&](const PGresult* values) {
    if (read) read(ResultRow(values));
  });
}

Result PostgresConnection::readResults(const Job& job, const std::function<void(const PGresult*)>& takeRow) {
  // Without single-row mode, libpq would buffer all of an endless answer.
  if (takeRow) PQsetSingleRowMode(handle_.get());
  Result kept(nullptr, PQclear);
  while (!kept || PQresultStatus(kept.get()) != PGRES_COPY_IN) {
    while (PQisBusy(handle_.get()) != 0) {
      if (isReadyFor(POLLIN, job)) expectSent(PQconsumeInput(handle_.get()));
    }
    Result next(PQgetResult(handle_.get()), PQclear);
    if (!next) break;
    if (PQresultStatus(next.get()) == PGRES_COPY_OUT)
      throw std::runtime_error(phrase("COPY TO STDOUT can't be used here"));
    kept = std::move(next);
    try {
      if (takeRow && PQresultStatus(kept.get()) == PGRES_SINGLE_TUPLE) takeRow(kept.get());
    } catch (const EngineError&) {
      stopStatement(job);  // A row that is refused must leave the session usable.
      throw;
    }
  }
  expectSent(PQstatus(handle_.get()) == CONNECTION_OK ? 1 : 0);
  if (PQresultStatus(kept.get()) == PGRES_FATAL_ERROR)
    throw EngineError(singleLine(PQresultErrorMessage(kept.get())));
  return kept;
}

std::string arrayParameter(const std::vector<std::string>& texts) {
  std::string array = "{";
  for (const std::string& text : texts) {
    array += array.size() > 1 ? ",\"" : "\"";
    for (const char c : text) array.append(c == '"' || c == '\\' ? "\\" : "") += c;
    array += '"';
  }
  return array + '}';
}

}  // namespace limno
