#include "suites/changes/host.h"

#include <algorithm>

#include "base/json.h"
#include "capabilities/parquet_converter.h"
#include "harness/plan/sql_file.h"
#include "harness/timing/timing.h"
#include "tables/answers/lawful_differences.h"
#include "tables/answers/result_match.h"

namespace limno {
namespace {

constexpr const char* kByDuckdb = "DuckDB's answer";

bool departsFromDuckdb(ChangeEngine& engine, const DialectRule& rule, const Json& probes, const Job& job) {
  try {
    return probes.at(rule.probe) != engine.ask(rule.probe, job).allRows(job).rows.at(0).at(0).text;
  } catch (const EngineError&) {
    return true;
  }
}

bool hasNullKey(const ResultSet& result, const Ordering& ordering) {
  return std::ranges::any_of(ordering.keys, [&](const SortKey& key) {
    const auto isNull = [&](const SqlRow& row) {
      return key.column < row.size() && row[key.column.value_or(0)].isNull();
    };
    return !key.placesNulls && (!key.column || std::ranges::any_of(result.rows, isNull));
  });
}

// An answer is called wrong only if SQL leaves no room for it.
Judgement judgeAnswer(ChangeEngine& engine, const ResultSet& answer, const Json& reference,
                      const std::string& sql, const Job& job) {
  ResultSet expected{columnsFromJson(reference)};
  expected.rows = rowsFromJson(reference.at("rows"), expected.columns.size());
  const Ordering ordering = orderingOf(sql, answer.columns);
  const Tolerance tolerance = Tolerance::forQuery(sql, kDefaultTolerance, true);
  const std::string difference = differenceOf(answer, expected, ordering, tolerance);
  if (difference.empty()) return {Status::Ok, kByDuckdb};
  if (couldBeTies(answer, expected, ordering, tolerance)) return {Status::Ok, kUnchecked};
  std::vector<std::string> causes{indeterminacyOf(sql), roundingBehind(answer, expected, sql, tolerance),
                                  unportableIn(sql)};
  for (const DialectRule& rule : dialectRulesFor(sql)) {
    const bool applies = !rule.needsNullKey || hasNullKey(answer, ordering) || hasNullKey(expected, ordering);
    if (applies && departsFromDuckdb(engine, rule, reference.at("probes"), job)) causes.push_back(rule.cause);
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
  return {answer.seconds, judgeAnswer(engine, answer.allRows(job), Json::parse(expected),
                                      filledIn(sql, {{kTableMark, kStandInTable}}), job)};
}

}  // namespace limno
