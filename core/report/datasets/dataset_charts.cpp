#include "report/datasets/dataset_charts.h"

#include <ranges>

#include "base/phrase.h"
#include "base/units.h"
#include "search/queries/query_generator.h"

namespace limno {
namespace {

Axis countAxis(const std::string& title) {
  return {title, "", true, true};
}

ChartPoint countPoint(const Chart& chart, uint64_t x, uint64_t y) {
  return {.x = static_cast<double>(x),
          .y = static_cast<double>(y),
          .tip = fmt::format("{}: {}\n{}: {}", chart.x.title, formatCount(x), chart.y.title, formatCount(y))};
}

// Keeps every point at the sparse end of a log axis, and fewer as they crowd.
void addUnlessCrowded(ChartPoint point, std::vector<ChartPoint>& points) {
  constexpr double kLeastStep = 1.02;
  if (points.empty() || point.x >= points.back().x * kLeastStep) points.push_back(std::move(point));
}

Chart histogramChart(Chart chart, const Histogram& histogram) {
  if (histogram.counts.empty()) return chart;
  std::vector<ChartPoint> points;
  for (const auto& [value, count] : histogram.counts) {
    if (value == histogram.largest()) {
      points.push_back(countPoint(chart, value, count));
    } else {
      addUnlessCrowded(countPoint(chart, value, count), points);
    }
  }
  chart.series.push_back({"", Series::Style::Dots, 0, thinned(std::move(points))});
  return chart;
}

Chart keywordChart(const Histogram& occurrences) {
  Chart chart{"keywords", phrase("Keyword frequency"), countAxis(phrase("Rank")),
              countAxis(phrase("Occurrences"))};
  if (occurrences.counts.empty()) return chart;
  const double share = QueryConfig().poolShare;
  const uint64_t poolEnd = poolRanks(occurrences.total(), share);
  std::vector<ChartPoint> points;
  uint64_t rank = 0;
  for (const auto& [count, keywords] : std::views::reverse(occurrences.counts)) {
    addUnlessCrowded(countPoint(chart, rank + 1, count), points);
    rank += keywords;
    if (keywords > 1) addUnlessCrowded(countPoint(chart, rank, count), points);
  }
  chart.series.push_back({"", Series::Style::Curve, 0, thinned(std::move(points))});
  const auto edge = static_cast<double>(poolEnd);
  chart.series.push_back(
      {phrase("Query pool: the top {}%, to rank {}", formatNumber(share * 100), formatCount(poolEnd)),
       Series::Style::Guide,
       1,
       {{edge, static_cast<double>(occurrences.smallest())},
        {edge, static_cast<double>(occurrences.largest())}}});
  return chart;
}

}  // namespace

std::vector<Chart> datasetCharts(const GraphStatistics& statistics) {
  return {histogramChart({"degrees", phrase("Degree distribution"), countAxis(phrase("Degree")),
                          countAxis(phrase("Nodes"))},
                         statistics.degrees),
          keywordChart(statistics.keywordOccurrences),
          histogramChart({"components", phrase("Component sizes"), countAxis(phrase("Nodes")),
                          countAxis(phrase("Components"))},
                         statistics.componentSizes),
          histogramChart({"regions", phrase("Region sizes at radius {}", statistics.radius),
                          countAxis(phrase("Nodes")), countAxis(phrase("Regions"))},
                         statistics.regionSizes)};
}

}  // namespace limno
