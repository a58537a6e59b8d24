#include "suites/changes/host.h"

#include "base/json.h"
#include "harness/plan/sql_file.h"
#include "harness/timing/timing.h"
#include "tables/answers/lawful_differences.h"
#include "tables/answers/result_match.h"

namespace limno {
namespace {

constexpr const char* kByDuckdb = "DuckDB's answer";

// An answer is called wrong only if SQL leaves no room for it.
Judgement judgeAnswer(const ResultSet& answer, const ResultSet& expected, const std::string& sql) {
  const Ordering ordering = orderingOf(sql, answer.columns);
  const Tolerance tolerance = Tolerance::forQuery(sql, kDefaultTolerance, true);
  const std::string difference = differenceOf(answer, expected, ordering, tolerance);
  if (difference.empty()) return {Status::Ok, kByDuckdb};
  if (couldBeTies(answer, expected, ordering, tolerance)) return {Status::Ok, kUnchecked};
  std::vector<std::string> causes{indeterminacyOf(sql), roundingBehind(answer, expected, sql, tolerance),
                                  unportableIn(sql)};
  for (const DialectRule& rule : dialectRulesFor(sql)) {
    if (!rule.needsNullKey) causes.push_back(rule.cause);
  }
  std::erase(causes, "");
  if (causes.empty()) return {Status::Wrong, kByDuckdb, difference};
  return {Status::Disputed, kByDuckdb, phrase("{}; a possible cause: {}", difference, causes.front())};
}

}  // namespace

Timed<std::monostate> timeWrite(ChangeEngine& engine, WriteKind kind, const Job& job) {
  return {timeOnce([&] { engine.write(kind, 0, 0, job); })};
}

ReadResult timeRead(ChangeEngine& engine, const TableRead& read, const Job& job) {
  return engine.read(read, 0, job);
}

Timed<Judgement> timeUserQuery(ChangeEngine& engine, const std::string& sql, const std::string& expected,
                               const Job& job) {
  const NativeAnswer answer = engine.ask(sql, job);
  const Json reference = Json::parse(expected);
  const std::vector<std::string> columns = columnsFromJson(reference);
  return {answer.seconds,
          judgeAnswer(answer.allRows(job), {columns, rowsFromJson(reference.at("rows"), columns.size())},
                      filledIn(sql, {{kTableMark, "limno_table"}}))};
}

}  // namespace limno
