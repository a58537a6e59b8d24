#include "suites/stream/views/stream_figures.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/units.h"
#include "report/charts/setup_colors.h"
#include "report/ranking.h"
#include "suites/stream/keys.h"
#include "suites/stream/metrics.h"

namespace limno {
namespace {

const char* stepOf(const std::string& query) {
  return query.empty() ? kStreamStep : kStreamQueryStep;
}

const SummaryRow* firstOf(const std::vector<const SummaryRow*>& rows) {
  return rows.empty() ? nullptr : rows.front();
}

}  // namespace

double Recovery::second() const {
  return row(kFailedAt) == nullptr ? plannedSecond : std::floor(row(kFailedAt)->median.value);
}

const SummaryRow* Recovery::row(const std::string& metric) const {
  return rows.contains(metric) && rows.at(metric)->isUsable() ? rows.at(metric) : nullptr;
}

bool isRateSearch(const RunRecord& record) {
  const auto mode = record.conditions.find(kModeCondition);
  return mode != record.conditions.end() && mode->second == kFindRate;
}

StreamFigures::StreamFigures(const Analysis& run) : run_(run), setups_(setupsOf(run)) {
  std::set<std::string> queries;
  for (const SummaryRow& row : run.summary) {
    const SummaryKey& key = row.key;
    rows_[{{key.setup, key.scale, key.phase}, key.step, key.group, key.metric, key.x.has_value()}].push_back(
        &row);
    if (!key.group.empty() && key.step != kRecoveryStep) queries.insert(key.group);
  }
  for (auto& [key, rows] : rows_)
    std::ranges::sort(rows, {}, [](const SummaryRow* row) { return row->key.x; });
  queries_.assign(queries.begin(), queries.end());
}

int StreamFigures::colorOf(const std::string& setup) const {
  return setupColors(setups_).at(setup);
}

std::vector<StreamName> StreamFigures::measured() const {
  std::vector<StreamName> streams;
  for (const auto& [key, rows] : rows_) {
    const auto& stream = std::get<StreamName>(key);
    // A stream that failed in its warm-up must be listed too.
    const bool counts = stream.phase == Phase::Measured || isProblem(rows.front()->status);
    const bool isNew = streams.empty() || streams.back() != stream;
    if (counts && isNew && rows.front()->key.step == kStreamStep) streams.push_back(stream);
  }
  return streams;
}

std::vector<StreamName> StreamFigures::measuredAt(double rate) const {
  std::vector<StreamName> streams = measured();
  std::erase_if(streams, [&](const StreamName& stream) { return stream.rate != rate; });
  return streams;
}

std::vector<StreamName> StreamFigures::latest() const {
  std::vector<StreamName> streams(setups_.size());
  for (const Sample& sample : run_.samples) {
    if (sample.step == kStreamStep)
      streams[std::ranges::find(setups_, sample.setup) - setups_.begin()] = {sample.setup, sample.scale,
                                                                             sample.phase};
  }
  std::erase_if(streams, [](const StreamName& stream) { return stream.setup.empty(); });
  return streams;
}

std::vector<FoundRate> StreamFigures::foundRates() const {
  std::vector<FoundRate> found;
  for (const SummaryRow& row : run_.summary) {
    if (row.key.step == kRateStep)
      found.push_back({&row, {row.key.setup, row.median.value}, {row.key.setup, fact(&row, kLowestMissed)}});
  }
  std::ranges::stable_sort(found, std::greater<>(), [](const FoundRate& one) {
    return std::pair(one.row->isUsable(), one.held.rate);
  });
  return found;
}

std::vector<const SummaryRow*> StreamFigures::rowsOf(const Key& key) const {
  const auto found = rows_.find(key);
  return found == rows_.end() ? std::vector<const SummaryRow*>() : found->second;
}

const SummaryRow* StreamFigures::total(const StreamName& stream, const std::string& metric,
                                       const std::string& query) const {
  return firstOf(rowsOf({stream, stepOf(query), query, metric, false}));
}

const SummaryRow* StreamFigures::finalAnswer(const StreamName& stream, const std::string& query) const {
  return firstOf(rowsOf({stream, kFinalQueryStep, query, "time", false}));
}

std::vector<const SummaryRow*> StreamFigures::overTime(const StreamName& stream, const std::string& metric,
                                                       const std::string& query) const {
  return rowsOf({stream, stepOf(query), query, metric, true});
}

std::vector<Recovery> StreamFigures::recoveries(const StreamName& stream) const {
  std::vector<Recovery> all;
  for (const char* victim : {kBrokerFailure, kJobFailure}) {
    std::map<double, Recovery> bySecond;
    for (const char* metric : {kFailedAt, kFirstCommit, kCatchUp, kCaughtUp, kCaughtUpAt}) {
      for (const SummaryRow* row : rowsOf({stream, kRecoveryStep, victim, metric, true}))
        bySecond.try_emplace(*row->key.x, Recovery{victim, *row->key.x}).first->second.rows[metric] = row;
    }
    for (auto& [second, recovery] : bySecond) all.push_back(std::move(recovery));
  }
  std::ranges::stable_sort(all, {}, &Recovery::plannedSecond);
  return all;
}

bool StreamFigures::hasSourceDatabase() const {
  return std::ranges::any_of(run_.summary, [](const SummaryRow& row) { return row.key.metric == kSlotLag; });
}

std::string StreamFigures::text(const StreamName& stream, const std::string& metric,
                                const std::string& query) const {
  const SummaryRow* row = total(stream, metric, query);
  if (row == nullptr || !row->isUsable() || !keptUp(stream)) return {};
  const bool isCount = row->unit.empty() || row->unit == "1/s";
  return isCount ? formatNumber(std::round(row->median.value)) : formatValue(row->median.value, row->unit);
}

double StreamFigures::fact(const SummaryRow* row, const std::string& name) const {
  double largest = 0;
  for (const size_t place : row == nullptr ? std::vector<size_t>() : row->samples) {
    const Facts& facts = run_.samples[place].facts;
    if (facts.contains(name)) largest = std::max(largest, facts.at(name));
  }
  return largest;
}

std::optional<bool> StreamFigures::keptUp(const StreamName& stream) const {
  const SummaryRow* row = total(stream, kSustained);
  const SummaryRow* delay = total(stream, "time");
  if (row == nullptr || delay == nullptr || !delay->isUsable()) return {};
  return fact(row, kEventsBehind) + fact(row, kQueriesBehind) == 0;
}

}  // namespace limno
