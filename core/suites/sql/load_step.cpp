#include "suites/sql/load_step.h"

#include <algorithm>

#include "harness/hosting/attempt.h"
#include "harness/plan/setup_options.h"
#include "harness/samples/rounds.h"
#include "harness/samples/setup_facts.h"
#include "harness/timing/turns.h"
#include "suites/sql/metrics.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {

std::optional<TableLoads> LoadStep::measure(SqlHost& host, TableLoads loads) {
  const Setup& setup = host.setup();
  Sample step = inRound(timeSample(setup, stage_.scale, kLoadStep), stage_.trial.measured.front());
  ResultSet counts{{"table", "rows"}};
  const size_t tables = hasExistingTables(setup) ? 0 : stage_.tables.size();
  loads.resize(std::max(loads.size(), tables));
  const bool done = attempt(step, stage_.recorder, [&] {
    stage_.announce(setup, phrase("starting"));
    host.afterEachStart({});
    const SqlFacts engine = host.engineFacts();
    if (!host.keepsTables(engine)) step.facts[kReloadsFact] = 1;
    if (stage_.isCold() && (!host.keepsTables(engine) || engine.tablesPath.empty()))
      throw HostFailure(
          Status::Unsupported,
          phrase("it can't run cold, as Limno can't restart it on tables that lie on this machine's disk"));
    SetupFacts facts = host.setupFacts();
    facts.tablesOf = setup.option("tables_of");
    stage_.recorder.addEnvironment(propertiesOf(setup.name, facts));
    for (size_t i = 0; i < tables; ++i) {
      const StagedTable& table = stage_.tables[i];
      stage_.announce(setup, phrase("loading {}", table.name));
      counts.rows.push_back({textValue(table.name), load(table, host, loads[i])});
    }
    if (setup.prepare.empty()) return;
    stage_.announce(setup, phrase("preparing"));
    loads.push_back(host.prepare());
  });
  if (!done) {
    if (step.status == Status::Unsupported)
      stage_.recorder.warn(phrase("{} is left out: {}", setup.name, step.detail));
    unsupported_ += step.status == Status::Unsupported ? 1 : 0;
    if (unsupported_ == sweptSetups(stage_.context.plan).size())
      throw InputError(phrase("no set-up can take part: {}", step.detail));
    stage_.recorder.add(step);
    return {};
  }
  if (loads.empty()) return loads;
  host.afterEachStart([&host, &staged = stage_.tables] {
    for (const StagedTable& table : staged) host.load(table);
    if (!host.setup().prepare.empty()) host.prepare();
  });

  step.value = 0;
  for (const auto& [seconds, bytes] : loads) *step.value += seconds;
  step.take(judge(counts));
  if (step.checkedBy == kUnchecked) {
    counts_.addAnswered(step, setup, "", counts);
  } else {
    stage_.recorder.add(step);
  }
  // A set-up with wrong tables is not queried, as its answers would only cast doubt on those of the others.
  if (step.status != Status::Ok) return {};
  for (const SqlRow& count : counts.rows)
    largestTable_ = std::max(largestTable_.value_or(0), static_cast<uint64_t>(count[1].number));
  addDetails(step, loads, counts);
  addPeakMemory(setup, step, stage_.recorder, [&] { return host.peakMemory(); });
  return loads;
}

SqlValue LoadStep::load(const StagedTable& table, SqlHost& host, TableLoad& cost) const {
  try {
    const auto [seconds, bytes] = host.load(table);
    cost = {cost.seconds + seconds, bytes ? bytes : cost.result};
    const ResultSet count =
        host.query("SELECT count(*) FROM " + enclosedIn(table.name, sqlHabitsOf(host.setup()).nameQuote),
                   host.forLoading().timeout);
    return exactValue(std::to_string(countIn(count).value_or(0)));
  } catch (const HostFailure& failure) {
    if (failure.status == Status::Unsupported) throw;
    throw HostFailure(failure.status, phrase("the table '{}': {}", table.name, failure.what()));
  }
}

Judgement LoadStep::judge(const ResultSet& counts) const {
  constexpr const char* kRowCounts = "row counts";
  for (size_t i = 0; i < stage_.tables.size(); ++i) {
    const StagedTable& table = stage_.tables[i];
    const std::string& count = counts.rows[i][1].text;
    if (table.rows && count != std::to_string(*table.rows))
      return {Status::Wrong, kRowCounts,
              phrase("the table '{}' has {} rows, not {}", table.name, count, *table.rows)};
  }
  return {Status::Ok, std::ranges::count(stage_.tables, std::optional<uint64_t>(), &StagedTable::rows) > 0
                          ? kUnchecked
                          : kRowCounts};
}

void LoadStep::addDetails(const Sample& step, const TableLoads& loads, const ResultSet& counts) {
  std::optional<uint64_t> allBytes = 0;
  for (const auto& [seconds, bytes] : loads)
    allBytes = allBytes && bytes ? std::optional(*allBytes + *bytes) : std::nullopt;
  counts_.addAlongside(withBytes(step, "size", allBytes));
  for (size_t i = 0; i < loads.size(); ++i) {
    Sample table = step;
    const bool isTable = i < stage_.tables.size();
    table.group = isTable ? stage_.tables[i].name : kPrepareGroup;
    table.facts = isTable ? Facts{{"rows", counts.rows[i][1].number}} : Facts();
    counts_.addAlongside(withFigure(table, "total", loads[i].seconds));
    counts_.addAlongside(withBytes(table, "size", loads[i].result));
  }
}

}  // namespace limno
