#include "report/ranking_views.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/units.h"
#include "harness/driver.h"
#include "harness/samples/setup_facts.h"
#include "report/charts/setup_colors.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string titleOf(const Ranking& ranking) {
  return ranking.tasks.size() == 1 ? stepTitle(ranking.tasks.front(), "")
                                   : phrase("{} tasks", ranking.tasks.size());
}

std::string remarkOn(const Standing& standing, const Ranking& ranking) {
  if (standing.status == Status::Ok) {
    if (!standing.allChecked) return phrase("partly unchecked");
    return standing.isAnySampled ? phrase("checked on a sample") : phrase("all checked");
  }
  if (standing.toFirst.trials > 0)
    return phrase("not ranked: {}; compared on {} of {}", statusTitle(standing.status), standing.queries,
                  ranking.queries);
  if (standing.status == Status::Unsupported) return statusTitle(standing.status);
  return phrase("not ranked: {}", statusTitle(standing.status));
}

bool ranksSeveral(const Ranking& ranking) {
  return std::ranges::count_if(ranking.standings, isRanked) > 1;
}

std::string holdingOf(const RunRecord& record, const std::string& setup) {
  const SetupFacts facts = factsOfSetup(record, setup);
  return facts.access.empty() ? "" : holdingText(facts.storage, facts.access);
}

ChartPoint pointOf(const Standing& standing, const Ranking& ranking) {
  const auto [value, low, high] = standing.toFirst.estimate();
  std::string tip = fmt::format("{} · {}\n{} ({})", titleOf(ranking), standing.setup, ratioText(value),
                                formatSeconds(standing.seconds));
  if (low != high) tip += "\n" + phrase("95% interval: {}", ratioInterval({value, low, high}));
  return {0, value, low, high, tip};
}

// With one task, each set-up has a row, and the fastest stands on top.
void addRows(const Ranking& ranking, const std::map<std::string, int>& colors, Chart& chart) {
  chart.x = std::exchange(chart.y, {});
  for (const Standing& standing : std::vector(ranking.standings.rbegin(), ranking.standings.rend())) {
    const auto row = static_cast<double>(chart.y.categories.size());
    const std::string name = shortened(standing.setup, 30);
    chart.y.categories.push_back(isRanked(standing) ? name : phrase("{} (not ranked)", name));
    if (!isRanked(standing)) continue;
    ChartPoint point = pointOf(standing, ranking);
    point.label = ratioText(point.y);
    point.x = std::exchange(point.y, row);
    chart.series.push_back({"", Series::Style::Marks, colors.at(standing.setup), {point}});
  }
}

void addColumns(const std::vector<Ranking>& rankings, const std::map<std::string, int>& colors,
                Chart& chart) {
  constexpr double kSpan = 0.5;
  for (const Ranking& ranking : rankings) chart.x.categories.push_back(titleOf(ranking));
  for (const auto& [setup, color] : colors) {
    const double offset =
        kSpan * ((static_cast<double>(chart.series.size()) + 0.5) / static_cast<double>(colors.size()) - 0.5);
    Series& marks = chart.series.emplace_back(Series{setup, Series::Style::Marks, color});
    for (size_t column = 0; column < rankings.size(); ++column) {
      const Standing& standing = *std::ranges::find(rankings[column].standings, setup, &Standing::setup);
      if (isRanked(standing))
        marks.points.emplace_back(pointOf(standing, rankings[column])).x =
            static_cast<double>(column) + offset;
    }
    if (marks.points.empty()) marks.name = phrase("{} (not ranked)", setup);
  }
}

}  // namespace

std::string figureOf(const Analysis& run, const std::string& setup, double scale, std::string_view metric,
                     std::string_view step) {
  const SummaryRow* largest = nullptr;
  for (const SummaryRow& row : run.summary) {
    const SummaryKey& key = row.key;
    const bool fits = key.setup == setup && key.scale == scale && key.metric == metric &&
                      key.phase == Phase::Measured && (step.empty() || key.step == step) && row.isUsable();
    if (fits && (largest == nullptr || row.median.value > largest->median.value)) largest = &row;
  }
  return largest == nullptr ? "" : formatValue(largest->median.value, largest->unit);
}

Table rankingTable(const Analysis& run, double scale, const std::vector<Ranking>& rankings) {
  const char* building = viewsOf(run.record).buildingStep;
  Table table{{{phrase("Task")},
               {phrase("Place"), true},
               {phrase("Set-up")},
               {phrase("Ratio"), true},
               {phrase("95% interval"), true},
               {phrase("Per query"), true},
               {stepTitle(building, ""), true},
               {phrase("Size"), true},
               {phrase("Memory"), true},
               {phrase("Answers")},
               {phrase("Details")}}};
  for (const Ranking& ranking : rankings) {
    for (const Standing& standing : ranking.standings) {
      const auto ifCompared = [&](const std::string& text) {
        return standing.toFirst.trials > 0 ? text : "";
      };
      const Estimate ratio = standing.toFirst.estimate();
      const auto figure = [&](std::string_view metric, std::string_view step) {
        return figureOf(run, standing.setup, scale, metric, step);
      };
      table.rows.push_back({titleOf(ranking), standing.place > 0 ? std::to_string(standing.place) : "",
                            standing.setup, ifCompared(ratioText(ratio.value)),
                            ifCompared(ratioInterval(ratio)),
                            isRanked(standing) ? formatSeconds(standing.seconds) : "",
                            figure("time", building), figure("size", building), figure("memory", ""),
                            remarkOn(standing, ranking), holdingOf(run.record, standing.setup)});
      if (isProblem(standing.status)) table.raiseAlarm(table.columns.size() - 2);
    }
  }
  return table;
}

Chart rankingChart(const Analysis& run, double scale, std::vector<Ranking> rankings) {
  Chart chart{"ranking",
              titleAt(phrase("Time against the fastest"), run.record, scale),
              {phrase("Task")},
              {phrase("Geometric mean of ratios"), "×", true}};
  std::erase_if(rankings, std::not_fn(ranksSeveral));
  const std::map<std::string, int> colors = setupColors(setupsOf(run));
  if (rankings.size() == 1) addRows(rankings.front(), colors, chart);
  if (rankings.size() > 1) addColumns(rankings, colors, chart);
  return chart;
}

std::string rankingExplanation() {
  return phrase(
      "A ratio is the geometric mean, over the queries, of a set-up's time against that of the fastest. "
      "Two set-ups tie unless Limno is 95% sure that one is more than 5% slower. A time over a "
      "socket includes the round trip.");
}

}  // namespace limno
