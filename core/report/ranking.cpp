#include "report/ranking.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "harness/samples/glossary.h"

namespace limno {
namespace {

struct SetupTimes {
  Standing standing;
  TrialFigures times;
};

bool covers(const std::vector<std::string>& tasks, const SummaryRow& row) {
  return std::ranges::find(tasks, row.key.step) != tasks.end();
}

SetupTimes timesOf(const Analysis& run, const std::string& setup, const std::vector<std::string>& tasks,
                   double scale) {
  SetupTimes measured{{setup}};
  Status& status = measured.standing.status;
  for (const SummaryRow& row : run.summary) {
    const bool isBuilding = row.key.group.empty() && row.key.metric == "time";
    if (row.key.setup != setup || !(isBuilding || covers(tasks, row))) continue;
    if (isBadAnswer(row.status)) status = std::max(status, row.status);
    if (row.key.scale == scale && isProblem(row.status)) status = std::max(status, row.status);
    if (row.key.scale != scale || !(isBuilding || isQueryTime(row))) continue;
    status = std::max(status, row.status);
    if (isBuilding) continue;
    for (const size_t place : row.samples) {
      const Sample& sample = run.samples[place];
      measured.times.add(sample);
      if (sample.value && sample.checkedBy == kUnchecked) measured.standing.allChecked = false;
      if (sample.value && sample.checkedBy.ends_with(kOnASample)) measured.standing.isAnySampled = true;
    }
  }
  if (isBadAnswer(status)) measured.times = {};
  measured.standing.queries = measured.times.queries().size();
  if (measured.standing.queries > 0)
    measured.standing.seconds = meanOf(measured.times.logs()).estimate().value;
  return measured;
}

void assignPlaces(std::span<SetupTimes> ranked) {
  size_t leader = 0;  // the first set-up of the current place
  for (size_t i = 0; i < ranked.size(); ++i) {
    if (pairedRatio(ranked[i].times, ranked[leader].times).verdict() == RatioVerdict::Slower) leader = i;
    ranked[i].standing.place = ranked[i].standing.toFirst.hasInterval() ? leader + 1 : 0;
  }
}

// Among many groups, chance alone would find a winner at 95%. So the remaining 5% are shared between them.
void findWins(std::vector<SetupTimes>& setups, const std::set<TrialFigures::Query>& queries, bool namesTask) {
  std::map<std::string, std::set<TrialFigures::Query>> groups;
  for (const auto& query : queries)
    groups[(namesTask ? std::get<0>(query) + " " : "") + std::get<1>(query)].insert(query);
  std::vector<std::set<TrialFigures::Query>> answered;
  answered.reserve(setups.size());
  for (const SetupTimes& setup : setups) answered.push_back(setup.times.queries());
  const double confidence = 1 - 0.05 / static_cast<double>(std::max<size_t>(1, groups.size()));
  for (const auto& [group, members] : groups) {
    std::vector<std::pair<Standing*, TrialLogs>> rivals;
    for (size_t i = 0; i < setups.size(); ++i) {
      if (std::ranges::includes(answered[i], members))
        rivals.emplace_back(&setups[i].standing, setups[i].times.logsOver(members));
    }
    if (groups.size() < 2 || rivals.size() < 2) continue;
    std::ranges::sort(rivals, {}, [](const auto& rival) { return meanOf(rival.second).mean; });
    const auto isBeaten = [&](const auto& rival) {
      return pairedRatio(rival.second, rivals.front().second).verdict(confidence) == RatioVerdict::Slower;
    };
    if (std::all_of(rivals.begin() + 1, rivals.end(), isBeaten)) rivals.front().first->wins.push_back(group);
  }
}

}  // namespace

Ranking rankingOf(const Analysis& run, const std::vector<std::string>& tasks, double scale) {
  std::vector<SetupTimes> setups;
  std::set<TrialFigures::Query> queries;
  for (const std::string& setup : setupsOf(run))
    queries.merge(setups.emplace_back(timesOf(run, setup, tasks, scale)).times.queries());
  // A run that was stopped may not have reached some of a set-up's queries.
  for (auto& [standing, times] : setups) {
    if (standing.status == Status::Ok && (standing.queries == 0 || standing.queries < queries.size()))
      standing.status = Status::Canceled;
  }
  const auto unranked = std::ranges::stable_partition(
      setups, [](const SetupTimes& setup) { return setup.standing.status == Status::Ok; });
  std::ranges::stable_sort(setups.begin(), unranked.begin(), {},
                           [](const SetupTimes& setup) { return setup.standing.seconds; });
  std::ranges::stable_sort(unranked, std::greater<>(),
                           [](const SetupTimes& setup) { return setup.standing.queries; });
  for (auto& [standing, times] : setups) {
    standing.toFirst = pairedRatio(times, setups.front().times);
    standing.queries = commonQueries(times, setups.front().times).size();
  }
  assignPlaces({setups.begin(), unranked.begin()});
  findWins(setups, queries, tasks.size() > 1);
  Ranking ranking{tasks, {}, queries.size()};
  std::ranges::transform(setups, std::back_inserter(ranking.standings), &SetupTimes::standing);
  return ranking;
}

std::vector<Ranking> rankingsAt(const Analysis& run, double scale) {
  std::vector<Ranking> rankings;
  if (setupsOf(run).size() < 2) return rankings;
  if (const std::vector<std::string> common = commonTasks(run); common.size() > 1)
    rankings.push_back(rankingOf(run, common, scale));
  for (const std::string& task : tasksOf(run)) rankings.push_back(rankingOf(run, {task}, scale));
  return rankings;
}

std::vector<std::string> tasksOf(const Analysis& run) {
  std::vector<std::string> tasks;
  for (const SummaryRow& row : run.summary) {
    if (isQueryTime(row) && !covers(tasks, row)) tasks.push_back(row.key.step);
  }
  return tasks;
}

std::vector<double> scalesOf(const Analysis& run) {
  std::vector<double> scales;
  for (const SummaryRow& row : run.summary) {
    if (scales.empty() || scales.back() != row.key.scale) scales.push_back(row.key.scale);
  }
  return scales;
}

std::vector<std::string> setupsOf(const Analysis& run) {
  std::set<std::string> names;
  for (const SummaryRow& row : run.summary) names.insert(row.key.setup);
  return {names.begin(), names.end()};
}

std::vector<std::string> commonTasks(const Analysis& run) {
  std::vector<std::string> tasks = tasksOf(run);
  for (const SummaryRow& row : run.summary) {
    if (isQueryTime(row) && row.status == Status::Unsupported) std::erase(tasks, row.key.step);
  }
  return tasks;
}

bool isQueryTime(const SummaryRow& row) {
  return row.key.metric == "time" && row.key.phase == Phase::Measured && !row.key.group.empty() &&
         !row.key.x && stepNamed(row.key.step).isRanked;
}

}  // namespace limno
