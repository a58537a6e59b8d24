#include "suites/stream/views/recovery_views.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "suites/stream/metrics.h"

namespace limno {
namespace {

std::string failureTitle(const std::string& victim) {
  return victim == kJobFailure ? phrase("Job killed") : phrase("Broker restarted");
}

std::string secondsIn(const Recovery& recovery, const char* metric) {
  return recovery.row(metric) == nullptr ? "" : formatSeconds(recovery.row(metric)->median.value);
}

// The median would hide a repetition in which the system never caught up.
bool hasCaughtUp(const StreamFigures& figures, const Recovery& recovery) {
  return recovery.row(kCatchUp) != nullptr && figures.fact(recovery.row(kCaughtUp), kNeverCaughtUp) == 0;
}

// A wrong table has these counts too, and they are then what matters most.
void addFaultyRows(const StreamFigures& figures, const StreamName& stream, const char* metric, Table& table) {
  const SummaryRow* row = figures.total(stream, metric);
  double most = 0;
  for (const size_t place : row == nullptr ? std::vector<size_t>() : row->samples)
    most = std::max(most, figures.run().samples[place].value.value_or(0));
  table.rows.back().push_back(row == nullptr ? "" : formatNumber(most));
  if (most > 0) table.raiseAlarm(table.rows.back().size() - 1);
}

void addRecoveryRow(const StreamFigures& figures, const StreamName& stream, const Recovery& recovery,
                    Table& table) {
  std::string guarantee;
  if (recovery.rows.contains(kCaughtUp))
    guarantee = figures.fact(recovery.rows.at(kCaughtUp), kIsExactlyOnce) > 0 ? phrase("exactly once")
                                                                              : phrase("at least once");
  table.rows.push_back({stream.setup, guarantee,
                        phrase("{} at {} s", failureTitle(recovery.victim), formatNumber(recovery.second())),
                        secondsIn(recovery, kFirstCommit), secondsIn(recovery, kCatchUp)});
  if (recovery.row(kCaughtUp) != nullptr && !hasCaughtUp(figures, recovery)) {
    table.rows.back().back() = phrase("not in time");
    table.raiseAlarm(table.rows.back().size() - 1);
  }
  for (const char* metric : {kLostRows, kDoubledRows}) addFaultyRows(figures, stream, metric, table);
  for (const char* metric : {kSteadyDelay, kCheckpointTime})
    table.rows.back().push_back(figures.text(stream, metric));
}

}  // namespace

Table recoveryTable(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  Table table{{{phrase("Set-up")},
               {phrase("Guarantee")},
               {phrase("Failure")},
               {phrase("First commit"), true},
               {phrase("Caught up"), true},
               {phrase("Rows lost"), true},
               {phrase("Doubled"), true},
               {phrase("Steady delay"), true},
               {phrase("Checkpoint"), true}}};
  for (const StreamName& stream : streams) {
    for (const Recovery& recovery : figures.recoveries(stream))
      addRecoveryRow(figures, stream, recovery, table);
  }
  return table;
}

std::vector<std::string> recoverySentences(const StreamFigures& figures, const StreamName& stream) {
  std::vector<std::string> sentences;
  for (const Recovery& recovery : figures.recoveries(stream)) {
    if (recovery.row(kCaughtUp) == nullptr) continue;
    const std::string second = formatNumber(recovery.second());
    const std::string after = recovery.victim == kJobFailure
                                  ? phrase("After its job is killed at {} s", second)
                                  : phrase("After the broker restarts at {} s", second);
    sentences.push_back(
        hasCaughtUp(figures, recovery)
            ? phrase("{}, {} commits again in {} and has caught up in {}.", after, stream.setup,
                     secondsIn(recovery, kFirstCommit), secondsIn(recovery, kCatchUp))
            : phrase("{}, {} does not catch up before the stream ends.", after, stream.setup));
  }
  return sentences;
}

void markRecoveries(const StreamFigures& figures, const std::vector<StreamName>& streams, Chart& chart) {
  double top = 0;
  std::set<std::pair<std::string, double>> failures;
  Series rings{phrase("Caught up"), Series::Style::Rings, -1};
  for (size_t place = 0; place < streams.size(); ++place) {
    const std::vector<ChartPoint>& line = chart.series[place].points;
    top = std::max(top, std::ranges::max(line, {}, &ChartPoint::y).y);
    for (const Recovery& recovery : figures.recoveries(streams[place])) {
      failures.emplace(recovery.victim, recovery.second());
      if (recovery.row(kCaughtUpAt) == nullptr) continue;
      const double second = recovery.row(kCaughtUpAt)->median.value;
      // The step that holds this moment still shows the worst of the outage, so the ring goes on the next.
      const auto step = std::ranges::lower_bound(line, second, {}, &ChartPoint::x);
      const ChartPoint& near = line.end() - step < 2 ? line.back() : step[1];
      rings.points.push_back({near.x, near.y, near.y, near.y,
                              phrase("{} has caught up at {}", streams[place].setup, formatSeconds(second))});
    }
  }
  std::set<std::string> named;
  for (const auto& [victim, second] : failures) {
    const std::string tip = phrase("{} at {} s", failureTitle(victim), formatNumber(second));
    chart.series.push_back({named.insert(victim).second ? failureTitle(victim) : "",
                            Series::Style::Guide,
                            -1,
                            {{second, 0, 0, 0, tip}, {second, top, top, top, tip}}});
  }
  if (!rings.points.empty()) chart.series.push_back(std::move(rings));
}

}  // namespace limno
