#include "report/charts/scale_charts.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/curves.h"
#include "report/charts/setup_charts.h"
#include "report/compare/comparison.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"

namespace limno {
namespace {

using Steps = ScaleSubject::Steps;

// Returns each set-up's curve for the step's largest group, such as the update of the most rows.
std::vector<Curve> stepCurves(std::vector<Curve> curves, const std::string& step) {
  std::erase_if(curves, [&](const Curve& curve) { return curve.step != step; });
  if (curves.empty()) return curves;
  const std::string largest = std::ranges::max(curves, {}, [](const Curve& curve) {
                                return std::pair(curve.group.size(), curve.group);
                              }).group;
  std::erase_if(curves, [&](const Curve& curve) { return curve.group != largest; });
  return curves;
}

std::vector<Curve> curvesFor(const ScaleSubject& subject, const Analysis& run) {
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

Series seriesOf(const Curve& curve, const std::string& name, Series::Style style, int color,
                const RunRecord& record) {
  Series series{name, style, color};
  for (const SummaryRow* row : curve.rows) {
    series.points.push_back(medianPoint(*row, row->key.scale, titleAt(name, record, row->key.scale)));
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

Chart emptyChart(const ScaleSubject& subject, const RunRecord& record) {
  return {subject.id, subject.title, viewsOf(record).scaleAxis(record), subject.axis};
}

using TitleColors = std::map<std::string, int>;

// Gives each new curve the color that it has in the run's own charts, or else a free one.
void addColors(const std::vector<Curve>& curves, const Analysis& run, TitleColors& colors) {
  const std::vector<int> own = colorsOf(curves, run);
  for (size_t place = 0; place < curves.size(); ++place) {
    int color = own[place];
    while (std::ranges::count(colors, color, &TitleColors::value_type::second) > 0) ++color;
    colors.try_emplace(curves[place].title, color);
  }
}

}  // namespace

Axis recordsAxis(const RunRecord& record) {
  return {phrase("Scale ({})", recordsTitle(record.scaleName)), "", true, true};
}

bool showsGrowth(const Analysis& run) {
  const SuiteViews::Growth growth = viewsOf(run.record).growth;
  return growth == SuiteViews::Growth::Always ||
         (growth == SuiteViews::Growth::WithSeveralScales && scalesOf(run).size() > 1);
}

std::vector<Chart> scaleCharts(const Analysis& run) {
  std::vector<Chart> charts;
  for (const ScaleSubject& subject : viewsOf(run.record).scaleSubjects()) {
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
  for (const ScaleSubject& subject : viewsOf(base.record).scaleSubjects()) {
    Chart& chart = charts.emplace_back(emptyChart(subject, base.record));
    chart.id = "compare-" + chart.id;
    chart.title = phrase("{}: run {} (solid) against run {} (dashed)", subject.title, current.record.id,
                         base.record.id);
    TitleColors colors;
    for (const Analysis* run : {&current, &base}) {
      const TitleColors named = colors;
      const std::vector<Curve> curves = curvesFor(subject, *run);
      addColors(curves, *run, colors);
      for (const Curve& curve : curves) {
        chart.series.push_back(run == &current
                                   ? seriesOf(curve, phrase("{}, new", curve.title), Series::Style::Line,
                                              colors.at(curve.title), base.record)
                                   : seriesOf(curve, phrase("{}, base", curve.title), Series::Style::Dashed,
                                              colors.at(curve.title), base.record));
        if (run == &current) chart.series.back().name = curve.title;
        if (named.contains(curve.title)) chart.series.back().name.clear();
      }
    }
  }
  return charts;
}

std::vector<Chart> trendCharts(const std::vector<Analysis>& runs) {
  if (runs.empty() || runs.back().summary.empty()) return {};
  const Analysis& last = runs.back();
  const double scale = last.summary.back().key.scale;
  std::vector<const Analysis*> alike;
  for (const Analysis& run : runs) {
    const bool hasScale =
        std::ranges::count(run.summary, scale, [](const SummaryRow& row) { return row.key.scale; }) > 0;
    if (hasScale && ranSameQueries(run.record, last.record)) alike.push_back(&run);
  }
  const auto shown = std::span(alike).last(std::min(alike.size(), kMostChartPoints));
  const Axis overRuns{shown.size() == runs.size()
                          ? phrase("Run")
                          : phrase("{} of {} runs: the latest that have the newest one's data and queries",
                                   formatCount(shown.size()), formatCount(runs.size()))};
  std::vector<Chart> charts;
  for (const ScaleSubject& subject : viewsOf(last.record).scaleSubjects()) {
    if (subject.metric != "time") continue;
    Chart& chart = charts.emplace_back(
        Chart{"trend-" + subject.id, titleAt(subject.title, last.record, scale), overRuns, subject.axis});
    TitleColors colors;
    for (const Analysis* run : shown) {
      const auto place = static_cast<double>(chart.x.categories.size());
      chart.x.categories.push_back(std::to_string(run->record.id));
      const std::vector<Curve> curves = curvesFor(subject, *run);
      addColors(curves, *run, colors);
      for (const Curve& curve : curves) {
        const auto row =
            std::ranges::find(curve.rows, scale, [](const SummaryRow* one) { return one->key.scale; });
        if (row == curve.rows.end()) continue;
        const auto known = std::ranges::find(chart.series, curve.title, &Series::name);
        (known != chart.series.end()
             ? *known
             : chart.series.emplace_back(Series{curve.title, Series::Style::Line, colors.at(curve.title)}))
            .points.push_back(medianPoint(
                **row, place,
                fmt::format("{}, {}\n{}", curve.title, runTitle(run->record), run->record.started)));
      }
    }
  }
  return charts;
}

}  // namespace limno
