#include "report/compare/comparison.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/error.h"
#include "base/units.h"
#include "harness/samples/glossary.h"
#include "harness/samples/setup_facts.h"
#include "harness/samples/turn_facts.h"
#include "report/compare/gate.h"
#include "report/profiles/profile_tables.h"
#include "report/ranking.h"
#include "report/run_tables.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"
#include "text/toml_string.h"

namespace limno {
namespace {

bool isCompared(const SummaryRow& row, const RunRecord& record) {
  if (const auto compares = viewsOf(record).compares; compares != nullptr && !compares(row.key, record))
    return false;
  return row.key.phase == Phase::Measured && metricNamed(row.key.metric).isCompared &&
         row.status != Status::Unsupported;
}

struct Side {
  const SummaryRow* row = nullptr;
  TrialLogs logs;

  Side() = default;
  Side(const SummaryRow& found, const Analysis& run)
      : row(&found), logs(found.isUsable() ? figuresOf(found, run.samples).logs() : TrialLogs()) {}
  bool isUsable() const { return row != nullptr && row->isUsable(); }
  std::optional<double> middle() const {
    if (logs.empty()) return {};
    return row->unit == "s" ? meanOf(logs).estimate().value : row->median.value;
  }
};

FigureComparison compareSides(const SummaryRow& either, const Side& base, const Side& current,
                              bool isPaired) {
  FigureComparison figure{.key = either.key,
                          .unit = either.unit,
                          .base = base.middle(),
                          .current = current.middle(),
                          .status = current.row == nullptr ? Status::Ok : current.row->status};
  if (current.row == nullptr || current.row->status == Status::Canceled) {
    figure.outcome = base.isUsable() ? Outcome::Missing : Outcome::StillBroken;
  } else if (!current.isUsable()) {
    // A worse status counts as newly broken too, as when a timeout has become a wrong answer.
    figure.outcome = base.row == nullptr || base.row->status < current.row->status ? Outcome::NewlyBroken
                                                                                   : Outcome::StillBroken;
  } else if (!base.isUsable()) {
    figure.outcome = base.row == nullptr ? Outcome::Added : Outcome::Mended;
  } else if (!base.logs.empty() && !current.logs.empty()) {
    figure.ratio = isPaired ? pairedRatio(current.logs, base.logs) : unpairedRatio(current.logs, base.logs);
    if (!isPaired && figure.unit == "s")
      figure.ratioOfFastest = lowestThirdOf(current.logs) - lowestThirdOf(base.logs);
    if (figure.isTimed() && !figure.ratio->hasInterval()) figure.outcome = Outcome::TooFewRepetitions;
  }
  figure.regression = figure.outcome == Outcome::Missing || figure.outcome == Outcome::NewlyBroken;
  return figure;
}

// Returns nothing if that is unknown, or if the answer varies within either run, as a random one does.
std::optional<bool> keptItsAnswer(const Analysis& base, const SummaryRow& before, const Analysis& current,
                                  const SummaryRow& after) {
  const auto isSame = viewsOf(current.record).haveSameAnswer;
  // A query with parameters has an answer for each of its numbers.
  const auto answersOf = [&](const Analysis& run, const SummaryRow& row) {
    std::map<int, const Sample*> answers;
    const auto isSteady = [&](size_t place) {
      const Sample& sample = run.samples[place];
      return isSame(*answers.emplace(sample.queryNumber, &sample).first->second, sample) == true;
    };
    const bool isKnown =
        (row.isUsable() || row.status == Status::Disputed) && std::ranges::all_of(row.samples, isSteady);
    return isKnown ? answers : decltype(answers)();
  };
  if (isSame == nullptr) return {};
  const auto earlier = answersOf(base, before);
  const auto later = answersOf(current, after);
  if (earlier.empty() || earlier.size() != later.size()) return {};
  for (auto one = earlier.begin(), other = later.begin(); one != earlier.end(); ++one, ++other) {
    if (const std::optional<bool> same = isSame(*one->second, *other->second); same != true) return same;
  }
  return true;
}

bool wasRewritten(const SummaryKey& key, const RunRecord& base, const RunRecord& current) {
  const std::string name = fmt::format("queries {} at {}", key.group, exactNumber(key.scale));
  return base.conditions.contains(name) && current.conditions.contains(name) &&
         base.conditions.at(name) != current.conditions.at(name);
}

// A rewritten query is still compared if it gives the same answer, as that is how a query is tuned.
void judgeQuery(bool isRewritten, std::optional<bool> isSameAnswer, FigureComparison& figure) {
  if (isRewritten && isSameAnswer != true && !figure.regression) figure.outcome = Outcome::OtherQuery;
  if (isRewritten || isSameAnswer != false) return;
  figure.outcome = Outcome::AnswerChanged;
  figure.regression = true;
}

// An engine may change its plan as it runs, so a plan alone is not held against a whole profile.
bool hasOtherPlan(const SummaryKey& key, const Analysis& base, const Analysis& current) {
  const Profile* before = profileOf(base, key.setup, key.scale, key.group);
  const Profile* after = profileOf(current, key.setup, key.scale, key.group);
  const auto shapeOf = [](const Operator& node) {
    return std::tie(node.depth, node.name, node.kind, node.table);
  };
  return key.metric == "time" && before != nullptr && after != nullptr && before->engine == after->engine &&
         before->hasRun == after->hasRun &&
         !std::ranges::equal(before->operators, after->operators, {}, shapeOf, shapeOf);
}

std::map<std::string, double> weightsOf(const Analysis& run) {
  std::map<std::string, double> weights;
  for (const Sample& sample : run.samples) {
    if (const auto weight = sample.facts.find(kWeightFact);
        weight != sample.facts.end() && weight->second != 1)
      weights[sample.group] = weight->second;
  }
  return weights;
}

// A figure over all of a step's queries means something else once the queries are others.
void setAsideMeans(std::vector<FigureComparison>& figures) {
  std::set<std::tuple<std::string, double, std::string>> altered;
  for (const FigureComparison& figure : figures) {
    const Outcome outcome = figure.outcome;
    if (!figure.key.group.empty() &&
        (outcome == Outcome::OtherQuery || outcome == Outcome::Added || outcome == Outcome::Missing))
      altered.emplace(figure.key.setup, figure.key.scale, figure.key.step);
  }
  for (FigureComparison& figure : figures) {
    if (figure.key.group.empty() && figure.ratio &&
        altered.contains({figure.key.setup, figure.key.scale, figure.key.step}))
      figure.outcome = Outcome::OtherQuery;
  }
}

Comparison compareFigures(const Analysis& base, const Analysis& current, double thresholdPercent,
                          bool isPaired) {
  Comparison comparison{base.record.id, current.record.id, thresholdPercent};
  std::map<SummaryKey, Side> unmatched;
  for (const SummaryRow& row : current.summary) {
    if (isCompared(row, current.record)) unmatched.try_emplace(row.key, row, current);
  }
  for (const SummaryRow& row : base.summary) {
    if (!isCompared(row, base.record)) continue;
    const auto match = unmatched.extract(row.key);
    FigureComparison& figure = comparison.figures.emplace_back(
        compareSides(row, {row, base}, match ? match.mapped() : Side(), isPaired));
    figure.planChanged = hasOtherPlan(row.key, base, current);
    // Within one run, the validator knows which differences are lawful, and has disputed the others.
    if (match && (!isPaired || figure.status == Status::Disputed))
      judgeQuery(wasRewritten(row.key, base.record, current.record),
                 keptItsAnswer(base, row, current, *match.mapped().row), figure);
    if (figure.ratio && metricNamed(row.key.metric).isOverall && weightsOf(base) != weightsOf(current))
      figure.outcome = Outcome::OtherQuery;
  }
  for (const SummaryRow& row : current.summary) {
    if (unmatched.contains(row.key))
      comparison.figures.push_back(compareSides(row, {}, unmatched.at(row.key), isPaired));
  }
  comparison.suite = current.record.suite;
  setAsideMeans(comparison.figures);
  judgeRatios(base.record, current.record, comparison);
  const SuiteViews& views = viewsOf(current.record);
  if (views.notice != nullptr) comparison.notice = views.notice(current.record);
  if (views.judgeOwnFigures != nullptr) views.judgeOwnFigures(base, current, comparison);
  return comparison;
}

// Returns the run with only this set-up's rows, under another's name.
Analysis rowsOfSetup(Analysis run, const std::string& setup, const std::string& name) {
  placeOfName(setup, setupsOf(run), phrase("the run has no set-up '{}'", excerpt(setup)));
  const auto named =
      std::ranges::find(run.summary, name, [](const SummaryRow& row) { return row.key.setup; });
  const std::string engine = named == run.summary.end() ? "" : named->key.engine;
  std::erase_if(run.summary, [&](const SummaryRow& row) { return row.key.setup != setup; });
  for (SummaryRow& row : run.summary) std::tie(row.key.setup, row.key.engine) = std::tie(name, engine);
  std::erase_if(run.profiles, [&](const Profile& profile) { return profile.setup != setup; });
  for (Profile& profile : run.profiles) profile.setup = name;
  return run;
}

template <class Title>
void addDifferences(Properties base, Properties current, const Title& title,
                    std::vector<Difference>& differences) {
  for (const auto& [key, value] : current) base.try_emplace(key);
  for (const auto& [key, value] : base) {
    if (value != current[key]) differences.push_back({title(key), value, current[key]});
  }
}

}  // namespace

std::string outcomeName(Outcome outcome) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"no clear difference", "better", "worse", "too few repetitions", "newly broken", "missing", "mended",
       "still broken", "added", "answer changed", "other query"});
  return std::string(kNames.at(static_cast<size_t>(outcome)));
}

size_t Comparison::regressions() const {
  return static_cast<size_t>(std::ranges::count_if(figures, &FigureComparison::regression));
}

size_t Comparison::count(Outcome outcome) const {
  return static_cast<size_t>(std::ranges::count(figures, outcome, &FigureComparison::outcome));
}

std::string whyIncomparable(const RunRecord& base, const RunRecord& current) {
  if (base.suite != current.suite) return phrase("they are of different suites");
  const auto shares = [&](std::string_view kind) {
    const auto ofKind = [&](const auto& condition) { return condition.first.starts_with(kind); };
    const auto shared = [&](const auto& condition) {
      return ofKind(condition) && current.conditions.contains(condition.first);
    };
    // A run that ended before it recorded such conditions can be compared; its steps count as missing.
    return std::ranges::any_of(base.conditions, shared) || std::ranges::none_of(current.conditions, ofKind) ||
           std::ranges::none_of(base.conditions, ofKind);
  };
  if (ranCold(base) != ranCold(current)) return phrase("one ran cold, and the other warm");
  if (!shares("data")) return phrase("they have no scale in common");
  for (const auto& [key, value] : base.conditions) {
    const auto other = current.conditions.find(key);
    if (other == current.conditions.end() || other->second == value) continue;
    if (key.starts_with("data")) return phrase("they ran on different data ({})", key);
    if (key.starts_with("queries") && viewsOf(current).ranksQueries) continue;
    if (key.starts_with("queries")) return phrase("they ran different queries ({})", key);
    return phrase("they asked for different answers ({}: {} and {})", key, value, other->second);
  }
  return shares("queries") ? "" : phrase("they ran different queries: they have no group in common");
}

bool ranSameQueries(const RunRecord& base, const RunRecord& current) {
  return whyIncomparable(base, current).empty() &&
         std::ranges::all_of(base.conditions, [&](const auto& condition) {
           return !current.conditions.contains(condition.first) ||
                  current.conditions.at(condition.first) == condition.second;
         });
}

Comparison compareSetups(const Analysis& run, const std::string& base, const std::string& current,
                         double thresholdPercent) {
  if (base == current) throw InputError(phrase("a set-up can't be compared with itself"));
  Comparison comparison = compareFigures(rowsOfSetup(run, base, current), rowsOfSetup(run, current, current),
                                         thresholdPercent, true);
  std::tie(comparison.baseSetup, comparison.currentSetup) = std::tie(base, current);
  addDifferences(propertiesOf(current, factsOfSetup(run.record, base)),
                 propertiesOf(current, factsOfSetup(run.record, current)), environmentTitle,
                 comparison.differences);
  return comparison;
}

Comparison compareRuns(const Analysis& base, const Analysis& current, double thresholdPercent) {
  if (const std::string reason = whyIncomparable(base.record, current.record); !reason.empty()) {
    throw InputError(
        phrase("{} and {} can't be compared: {}", runTitle(base.record), runTitle(current.record), reason));
  }
  Comparison comparison = compareFigures(base, current, thresholdPercent, false);
  addDifferences(
      tomlValues(base.record.plan), tomlValues(current.record.plan),
      [](const std::string& key) { return phrase("Plan: {}", key); }, comparison.differences);
  addDifferences(withoutTurnFacts(base.record.environment), withoutTurnFacts(current.record.environment),
                 environmentTitle, comparison.differences);
  return comparison;
}

}  // namespace limno
