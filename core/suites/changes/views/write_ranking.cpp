#include "suites/changes/views/write_ranking.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "report/wording.h"
#include "suites/changes/keys.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

struct Contest {
  std::string title;
  std::vector<WriteName> writes;
  std::string metric;
  std::string unit;
  std::string lead;  // the opening of its sentence; empty: no sentence
};

struct Entrant {
  std::string setup;
  double mean;
};

std::vector<Contest> contestsOf(const WriteFigures& figures) {
  const std::vector<WriteName> bulk = figures.bulkWrites();
  const std::vector<WriteName> rounds = figures.rounds(kWholeRows);
  const std::vector<WriteName> lastRound(rounds.end() - (rounds.empty() ? 0 : 1), rounds.end());
  std::vector<Contest> contests{
      {phrase("Bulk write"), bulk, "time", "s", phrase("Bulk writes")},
      {phrase("Read after"), bulk, kScanTime, "s"},
      {phrase("Size after"), bulk, "size", "B", phrase("Size after them")},
      {phrase("CDC round"), rounds, "time", "s", phrase("A round of change capture")},
      {phrase("Last scan"), lastRound, kScanTime, "s"},
      {phrase("Last look-up"), lastRound, kLookupTime, "s"},
      {phrase("Few columns"), figures.rounds(kFewColumns), "time", "s"}};
  std::erase_if(contests, [&](const Contest& contest) {
    return contest.writes.empty() ||
           (contest.metric == kLookupTime &&
            std::ranges::none_of(figures.setups(), [&](const std::string& setup) {
              return figures.find(setup, contest.writes.front(), contest.metric) != nullptr;
            }));
  });
  return contests;
}

// One wrong state casts doubt on all of a set-up's figures.
bool wasWrong(const Analysis& run, const std::string& setup) {
  return std::ranges::any_of(run.summary, [&](const SummaryRow& row) {
    return row.key.setup == setup && row.status == Status::Wrong;
  });
}

// Returns the set-ups that can be ranked, the best first.
std::vector<Entrant> entrantsOf(const WriteFigures& figures, const Contest& contest) {
  std::vector<Entrant> entrants;
  for (const std::string& setup : figures.setups()) {
    const std::optional<double> mean = figures.meanOf(setup, contest.writes, contest.metric);
    if (mean > 0 && !wasWrong(figures.run(), setup)) entrants.push_back({setup, *mean});
  }
  std::ranges::stable_sort(entrants, {}, &Entrant::mean);
  return entrants;
}

bool isClearlyBehind(const WriteFigures& figures, const Contest& contest, const Entrant& other,
                     const Entrant& best) {
  const auto valuesOf = [&](const Entrant& entrant) {
    std::vector<std::vector<double>> values;
    values.reserve(contest.writes.size());
    for (const WriteName& write : contest.writes)
      values.push_back(valuesByRepetition(*figures.usableRow(entrant.setup, write, contest.metric),
                                          figures.run().samples));
    return values;
  };
  // Fewer than three times give no meaningful interval.
  const std::vector<std::vector<double>> values = valuesOf(other);
  if (contest.unit == "s" && values.size() * values.front().size() < 3) return false;
  return estimatePairedRatio(values, valuesOf(best)).low > kLeastClearRatio;
}

std::string sentenceOf(const WriteFigures& figures, const Contest& contest,
                       const std::vector<Entrant>& entrants) {
  const Entrant& best = entrants.front();
  const std::string value = formatValue(best.mean, contest.unit);
  if (entrants.size() == 1) return fmt::format("{}: {} ({}).", contest.lead, value, best.setup);
  std::vector<std::string> near;
  for (const Entrant& other : std::span(entrants).subspan(1)) {
    if (!isClearlyBehind(figures, contest, other, best)) near.push_back(other.setup);
  }
  std::string sentence = near.empty() ? phrase("{}: {} is best ({}).", contest.lead, best.setup, value)
                                      : phrase("{}: {} is best ({}), but not clearly ahead of {}.",
                                               contest.lead, best.setup, value, joined(near, ", "));
  if (near.empty() || near.back() != entrants.back().setup)
    sentence += " " + phrase("{} is last, at {}.", entrants.back().setup,
                             formatValue(entrants.back().mean / best.mean, "×"));
  return sentence;
}

}  // namespace

Table writeRankingTable(const WriteFigures& figures) {
  Table table{{{phrase("Set-up")}}};
  const std::vector<Contest> contests = contestsOf(figures);
  std::vector<std::vector<Entrant>> entrants;
  for (const Contest& contest : contests) {
    table.columns.push_back({contest.title, true});
    entrants.push_back(entrantsOf(figures, contest));
  }
  for (const std::string& setup : contests.empty() ? std::vector<std::string>() : figures.setups()) {
    std::vector<std::string>& cells = table.rows.emplace_back(1, setup);
    for (size_t i = 0; i < contests.size(); ++i) {
      const auto entrant = std::ranges::find(entrants[i], setup, &Entrant::setup);
      if (entrant != entrants[i].end()) {
        cells.push_back(fmt::format("{} ({}×)", formatValue(entrant->mean, contests[i].unit),
                                    formatFixed(entrant->mean / entrants[i].front().mean, 1)));
        continue;
      }
      const Status status =
          wasWrong(figures.run(), setup) ? Status::Wrong : figures.statusOf(setup, contests[i].writes);
      cells.push_back(status == Status::Ok ? "" : statusTitle(status));
      if (isProblem(status)) table.raiseAlarm(i + 1);
    }
  }
  return table;
}

std::vector<std::string> writeRankingSentences(const WriteFigures& figures) {
  std::vector<std::string> sentences;
  for (Contest contest : contestsOf(figures)) {
    if (contest.lead.empty()) continue;
    const std::vector<Entrant> entrants = entrantsOf(figures, contest);
    if (entrants.empty()) continue;
    if (sentences.empty()) contest.lead = titleAt(contest.lead, figures.run().record, figures.scale());
    sentences.push_back(sentenceOf(figures, contest, entrants));
  }
  return sentences;
}

}  // namespace limno
