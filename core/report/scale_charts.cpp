#include "report/scale_charts.h"

#include <algorithm>
#include <array>

#include "base/phrase.h"
#include "base/units.h"
#include "changes/steps.h"
#include "report/changes/write_sections.h"
#include "report/comparison.h"
#include "report/curves.h"
#include "report/setup_charts.h"
#include "report/sql_tables.h"
#include "report/wording.h"
#include "stream/steps.h"

namespace limno {
namespace {

enum class Steps : uint8_t { Building, Queries, Largest, One };

struct Subject {
  std::string id;
  std::string title;
  std::string metric;
  Steps steps;
  Axis axis;
  std::string step;  // for Steps::One
};

std::array<Subject, 4> subjects(const RunRecord& record) {
  if (isChangesRun(record)) {
    const Axis time{phrase("Median time"), "s", true};
    return {
        {{"insert-time", phrase("Insert"), "time", Steps::One, time, kInsertStep},
         {"update-time", phrase("The largest update"), "time", Steps::One, time, kUpdateStep},
         {"delete-time", phrase("The largest delete"), "time", Steps::One, time, kDeleteStep},
         {"table-size", phrase("Table size"), "size", Steps::One, {phrase("Size"), "B", true}, kInsertStep}}};
  }
  if (record.suite == kStreamSuite) {
    const std::string delay = phrase("From event to commit");
    return {{{"delay", delay, "time", Steps::One, {phrase("Median"), "s", true}, kStreamStep},
             {"queue",
              phrase("Time in queue"),
              kQueueTime,
              Steps::One,
              {phrase("Median"), "s", true},
              kStreamStep},
             {"processing",
              phrase("Processing time"),
              kProcessingTime,
              Steps::One,
              {phrase("Median"), "s", true},
              kStreamStep},
             {"memory",
              phrase("Peak memory"),
              "memory",
              Steps::One,
              {phrase("Peak memory"), "B", true},
              kStreamStep}}};
  }
  const bool loads = isSqlRun(record);
  return {{{loads ? "load-time" : "build-time",
            loads ? phrase("Load time") : phrase("Building time"),
            "time",
            Steps::Building,
            {phrase("Median time"), "s", true}},
           {"query-time",
            phrase("Query time"),
            "time",
            Steps::Queries,
            {phrase("Median time a query"), "s", true}},
           {loads ? "table-size" : "index-size",
            loads ? phrase("Table size") : phrase("Index size"),
            "size",
            Steps::Building,
            {phrase("Size"), "B", true}},
           {"memory", phrase("Peak memory"), "memory", Steps::Largest, {phrase("Peak memory"), "B", true}}}};
}

// One for each set-up, of the step's largest share.
std::vector<Curve> stepCurves(std::vector<Curve> curves, const std::string& step) {
  std::erase_if(curves, [&](const Curve& curve) { return curve.step != step; });
  if (curves.empty()) return curves;
  const std::string largest = std::ranges::max(curves, {}, [](const Curve& curve) {
                                return std::pair(curve.group.size(), curve.group);
                              }).group;
  std::erase_if(curves, [&](const Curve& curve) { return curve.group != largest; });
  return curves;
}

std::vector<Curve> curvesFor(const Subject& subject, const Analysis& run) {
  if (subject.steps == Steps::Queries) return queryCurves(run);
  std::vector<Curve> curves = curvesOf(run, subject.metric);
  if (subject.steps == Steps::One) return stepCurves(std::move(curves), subject.step);
  if (subject.steps == Steps::Building) {
    std::erase_if(curves, [](const Curve& curve) { return !curve.group.empty(); });
    // The import goes last, so that a set-up has the same color in every chart.
    if (hasSeveralSetups(run))
      std::ranges::stable_sort(curves, {}, [](const Curve& curve) { return curve.step == "import"; });
    return curves;
  }
  // A peak only rises from step to step, so each set-up's last step stands for all its queries.
  const bool severalSetups = hasSeveralSetups(run);
  std::vector<Curve> kept;
  for (auto curve = curves.begin(); curve != curves.end(); ++curve) {
    const bool isLast = std::none_of(curve + 1, curves.end(),
                                     [&](const Curve& later) { return later.setup == curve->setup; });
    if (isLast || (curve->group.empty() && !severalSetups)) kept.push_back(*curve);
    if (isLast && severalSetups) kept.back().title = curve->setup;
  }
  std::ranges::stable_sort(kept, {}, &Curve::setup);
  return kept;
}

ChartPoint pointOf(const SummaryRow& row, double x, const std::string& heading) {
  const auto [value, low, high] = row.median;
  std::string tip =
      heading + "\n" +
      phrase("Median: {} ({} {})", formatValue(value, row.unit), fmt::format("{:.6g}", value), row.unit);
  if (row.n > 1) tip += "\n" + phrase("95% interval: {}", intervalText(row));
  return {x, value, low, high, tip + "\n" + phrase("Samples: {}", formatCount(row.n))};
}

Series seriesOf(const Curve& curve, const std::string& name, Series::Style style, int color,
                const RunRecord& record) {
  Series series{name, style, color};
  for (const SummaryRow* row : curve.rows) {
    series.points.push_back(pointOf(*row, row->key.scale, titleAt(name, record, row->key.scale)));
  }
  return series;
}

Series fittedLine(const Curve& curve, const PowerLaw& law, int color) {
  constexpr int kPieces = 24;  // it is curved on linear axes
  Series line{"", Series::Style::Guide, color};
  const double first = curve.rows.front()->key.scale;
  const double last = curve.rows.back()->key.scale;
  for (int piece = 0; piece <= kPieces; ++piece) {
    const double scale = first + (last - first) * piece / kPieces;
    line.points.push_back({scale, law.at(scale)});
  }
  return line;
}

Chart emptyChart(const Subject& subject, const RunRecord& record) {
  if (isSqlRun(record)) return {subject.id, subject.title, {phrase("Scale factor"), "", true}, subject.axis};
  return {subject.id,
          subject.title,
          {phrase("Scale ({})", recordsTitle(record.scaleName)), "", true, true},
          subject.axis};
}

// The same title always gets the same color within a chart.
int colorOf(const std::string& title, std::vector<std::string>& titles) {
  if (std::ranges::find(titles, title) == titles.end()) titles.push_back(title);
  return static_cast<int>(std::ranges::find(titles, title) - titles.begin());
}

}  // namespace

bool showsGrowth(const Analysis& run) {
  if (run.record.suite == kStreamSuite) return false;
  return !(isSqlRun(run.record) || isChangesRun(run.record)) || scalesOf(run).size() > 1;
}

std::vector<Chart> scaleCharts(const Analysis& run) {
  if (!showsGrowth(run) && isChangesRun(run.record)) return writeOverview(run);
  if (!showsGrowth(run)) return setupCharts(run, run.summary.empty() ? 0 : run.summary.front().key.scale);
  std::vector<Chart> charts;
  for (const Subject& subject : subjects(run.record)) {
    Chart& chart = charts.emplace_back(emptyChart(subject, run.record));
    const std::vector<Curve> curves = curvesFor(subject, run);
    const std::vector<int> colors = colorsOf(curves, run);
    for (const Curve& curve : curves) {
      const int color = colors[&curve - curves.data()];
      chart.series.push_back(seriesOf(curve, curve.title, Series::Style::Line, color, run.record));
      if (const std::optional<PowerLaw> law = curve.growth()) {
        chart.series.back().name = phrase("{} (exponent {})", curve.title, formatFixed(law->exponent, 2));
        chart.series.push_back(fittedLine(curve, *law, color));
      }
    }
  }
  return charts;
}

std::vector<Chart> overlaidCharts(const Analysis& base, const Analysis& current) {
  std::vector<Chart> charts;
  for (const Subject& subject : subjects(base.record)) {
    Chart& chart = charts.emplace_back(emptyChart(subject, base.record));
    chart.id = "compare-" + chart.id;
    chart.title = phrase("{}: run {} (solid) against run {} (dashed)", subject.title, current.record.id,
                         base.record.id);
    std::vector<std::string> titles;
    for (const Curve& curve : curvesFor(subject, current)) {
      chart.series.push_back(seriesOf(curve, phrase("{}, new", curve.title), Series::Style::Line,
                                      colorOf(curve.title, titles), base.record));
      chart.series.back().name = curve.title;
    }
    const size_t named = titles.size();
    for (const Curve& curve : curvesFor(subject, base)) {
      const int color = colorOf(curve.title, titles);
      chart.series.push_back(
          seriesOf(curve, phrase("{}, base", curve.title), Series::Style::Dashed, color, base.record));
      if (static_cast<size_t>(color) < named) chart.series.back().name.clear();
    }
  }
  return charts;
}

std::vector<Chart> trendCharts(const std::vector<Analysis>& runs) {
  if (runs.empty() || runs.back().summary.empty()) return {};
  const Analysis& last = runs.back();
  const double scale = last.summary.back().key.scale;
  std::vector<Chart> charts;
  for (const Subject& subject : subjects(last.record)) {
    if (subject.metric != "time") continue;
    Chart& chart = charts.emplace_back(Chart{
        "trend-" + subject.id, titleAt(subject.title, last.record, scale), {phrase("Run")}, subject.axis});
    std::vector<std::string> titles;
    for (const Analysis& run : runs) {
      const bool hasScale =
          std::ranges::count(run.summary, scale, [](const SummaryRow& row) { return row.key.scale; }) > 0;
      if (!hasScale || !whyIncomparable(run.record, last.record).empty()) continue;
      const auto place = static_cast<double>(chart.x.categories.size());
      chart.x.categories.push_back(std::to_string(run.record.id));
      for (const Curve& curve : curvesFor(subject, run)) {
        const auto row = std::ranges::find(curve.rows, scale,
                                           [](const SummaryRow* candidate) { return candidate->key.scale; });
        if (row == curve.rows.end()) continue;
        const int color = colorOf(curve.title, titles);
        if (titles.size() > chart.series.size())
          chart.series.push_back({curve.title, Series::Style::Line, color});
        chart.series[color].points.push_back(pointOf(
            **row, place, fmt::format("{}, {}\n{}", curve.title, runTitle(run.record), run.record.started)));
      }
    }
  }
  return charts;
}

}  // namespace limno
