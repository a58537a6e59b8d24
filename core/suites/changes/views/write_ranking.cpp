#include "suites/changes/views/write_ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/phrase.h"
#include "base/units.h"
#include "report/wording.h"
#include "suites/changes/keys.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

struct WriteCriterion {
  std::string title;
  std::vector<WriteName> writes;
  std::string metric;
  std::string unit;
  std::string lead;  // the opening of its sentence; empty: no sentence
};

struct SetupMean {
  std::string setup;
  double mean;
};

std::vector<WriteCriterion> criteriaOf(const WriteFigures& figures) {
  const std::vector<WriteName> bulk = figures.bulkWrites();
  const std::vector<WriteName> rounds = figures.rounds(kWholeRows);
  const std::vector<WriteName> lastRound(rounds.end() - (rounds.empty() ? 0 : 1), rounds.end());
  const bool isOnlyInsert = bulk.size() == 1 && bulk.front().step == kInsertStep;
  std::vector<WriteCriterion> criteria{
      {phrase("Bulk write"), bulk, "time", "s",
       isOnlyInsert ? phrase("The first insert") : phrase("Bulk writes")},
      {phrase("Read after"), bulk, kScanTime, "s"},
      {phrase("Size after"), bulk, "size", "B",
       isOnlyInsert ? phrase("Size after it") : phrase("Size after them")},
      {phrase("CDC round"), rounds, "time", "s", phrase("A round of change capture")},
      {phrase("Last scan"), lastRound, kScanTime, "s"},
      {phrase("Last look-up"), lastRound, kLookupTime, "s"},
      {phrase("Last size"), lastRound, "size", "B", phrase("Size after the last round")},
      {phrase("Few columns"), figures.rounds(kFewColumns), "time", "s"}};
  std::erase_if(criteria, [&](const WriteCriterion& criterion) {
    return criterion.writes.empty() ||
           (criterion.metric == kLookupTime &&
            std::ranges::none_of(figures.setups(), [&](const std::string& setup) {
              return figures.find(setup, criterion.writes.front(), criterion.metric) != nullptr;
            }));
  });
  return criteria;
}

// Returns the set-ups that can be ranked, the best first.
std::vector<SetupMean> meansOf(const WriteFigures& figures, const WriteCriterion& criterion) {
  std::vector<SetupMean> means;
  for (const std::string& setup : figures.setups()) {
    const std::optional<double> mean = figures.meanOf(setup, criterion.writes, criterion.metric);
    if (mean > 0 && !figures.wasWrong(setup)) means.push_back({setup, *mean});
  }
  std::ranges::stable_sort(means, {}, &SetupMean::mean);
  return means;
}

// Returns the logarithm of the writes' sum, for each trial that has them all.
TrialLogs summedLogs(const WriteFigures& figures, const WriteCriterion& criterion, const std::string& setup) {
  std::map<int, std::vector<double>> byTrial;
  for (const WriteName& write : criterion.writes) {
    for (const auto& [trial, logarithm] :
         figuresOf(*figures.usableRow(setup, write, criterion.metric), figures.run().samples).logs())
      byTrial[trial].push_back(std::exp(logarithm));
  }
  TrialLogs logs;
  for (const auto& [trial, times] : byTrial) {
    if (times.size() == criterion.writes.size())
      logs[trial] = std::log(std::reduce(times.begin(), times.end()));
  }
  return logs;
}

LogMean ratioOf(const WriteFigures& figures, const WriteCriterion& criterion, const SetupMean& other,
                const SetupMean& best) {
  if (isSummed(criterion.writes, criterion.metric))
    return pairedRatio(summedLogs(figures, criterion, other.setup),
                       summedLogs(figures, criterion, best.setup));
  const auto timesOf = [&](const SetupMean& ranked) {
    TrialFigures times;
    for (const WriteName& write : criterion.writes) {
      for (const size_t place : figures.usableRow(ranked.setup, write, criterion.metric)->samples)
        times.add(figures.run().samples[place]);
    }
    return times;
  };
  return pairedRatio(timesOf(other), timesOf(best));
}

bool isClearlyBehind(const WriteFigures& figures, const WriteCriterion& criterion, const SetupMean& other,
                     const SetupMean& best) {
  // The same writes always leave the same sizes, so those need no interval.
  if (criterion.unit != "s") return other.mean > best.mean * kLeastClearRatio;
  return ratioOf(figures, criterion, other, best).verdict() == RatioVerdict::Slower;
}

std::string sentenceOf(const WriteFigures& figures, const WriteCriterion& criterion,
                       const std::vector<SetupMean>& means) {
  const SetupMean& best = means.front();
  const std::string value = formatValue(best.mean, criterion.unit);
  if (means.size() == 1) return fmt::format("{}: {} ({}).", criterion.lead, value, best.setup);
  if (criterion.unit == "s" && !ratioOf(figures, criterion, means.back(), best).hasInterval())
    return phrase("{}: from {} to {}, but a ranking takes three trials.", criterion.lead, value,
                  formatValue(means.back().mean, criterion.unit));
  std::vector<std::string> near;
  for (const SetupMean& other : std::span(means).subspan(1)) {
    if (!isClearlyBehind(figures, criterion, other, best)) near.push_back(other.setup);
  }
  std::string sentence = near.empty() ? phrase("{}: {} is best ({}).", criterion.lead, best.setup, value)
                                      : phrase("{}: {} is best ({}), but not clearly ahead of {}.",
                                               criterion.lead, best.setup, value, joined(near, ", "));
  if (near.empty() || near.back() != means.back().setup)
    sentence += " " + phrase("{} is last, at {}.", means.back().setup,
                             formatValue(means.back().mean / best.mean, "×"));
  return sentence;
}

}  // namespace

Table writeRankingTable(const WriteFigures& figures) {
  Table table{{{phrase("Set-up")}}};
  const std::vector<WriteCriterion> criteria = criteriaOf(figures);
  std::vector<std::vector<SetupMean>> means;
  for (const WriteCriterion& criterion : criteria) {
    table.columns.push_back({criterion.title, true});
    means.push_back(meansOf(figures, criterion));
  }
  for (const std::string& setup : criteria.empty() ? std::vector<std::string>() : figures.setups()) {
    std::vector<std::string>& cells = table.rows.emplace_back(1, setup);
    for (size_t i = 0; i < criteria.size(); ++i) {
      const auto ranked = std::ranges::find(means[i], setup, &SetupMean::setup);
      if (ranked != means[i].end()) {
        cells.push_back(fmt::format("{} ({}×)", formatValue(ranked->mean, criteria[i].unit),
                                    formatFixed(ranked->mean / means[i].front().mean, 1)));
        continue;
      }
      const Status status =
          figures.wasWrong(setup) ? Status::Wrong : figures.statusOf(setup, criteria[i].writes);
      cells.push_back(status == Status::Ok ? "" : statusTitle(status));
      if (isProblem(status)) table.raiseAlarm(i + 1);
    }
  }
  return table;
}

std::vector<std::string> writeRankingSentences(const WriteFigures& figures) {
  std::vector<std::string> sentences;
  for (WriteCriterion criterion : criteriaOf(figures)) {
    if (criterion.lead.empty()) continue;
    const std::vector<SetupMean> means = meansOf(figures, criterion);
    if (means.empty()) continue;
    if (sentences.empty()) criterion.lead = titleAt(criterion.lead, figures.run().record, figures.scale());
    sentences.push_back(sentenceOf(figures, criterion, means));
  }
  return sentences;
}

}  // namespace limno
