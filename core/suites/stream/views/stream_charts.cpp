#include "suites/stream/views/stream_charts.h"

#include <algorithm>
#include <array>

#include "base/hash.h"
#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/setup_charts.h"
#include "report/wording.h"
#include "suites/stream/metrics.h"
#include "suites/stream/views/recovery_views.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

bool shareTheirRate(const std::vector<StreamName>& streams) {
  return std::ranges::all_of(streams,
                             [&](const StreamName& one) { return one.rate == streams.front().rate; });
}

std::string nameOf(const StreamName& stream, const std::vector<StreamName>& all) {
  const std::string name =
      shareTheirRate(all) ? stream.setup : phrase("{} at {}/s", stream.setup, formatNumber(stream.rate));
  return stream.phase == Phase::Warmup ? phrase("{} (warm-up)", name) : name;
}

Chart overTime(const std::string& id, const std::string& title, Axis y,
               const std::vector<StreamName>& streams) {
  const bool namesRate = !streams.empty() && shareTheirRate(streams);
  return {id,
          namesRate ? phrase("{} at {}/s", title, formatNumber(streams.front().rate)) : title,
          {phrase("Seconds from the start"), "", false, true},
          std::move(y)};
}

void addSeries(Chart& chart, Series series, const std::vector<const SummaryRow*>& rows) {
  for (const SummaryRow* row : rows) {
    if (row->isUsable() && (row->median.value > 0 || !chart.y.log))
      series.points.push_back(
          medianPoint(*row, row->key.x.value_or(0), series.name + "\n" + stepTitle(row->key)));
  }
  std::ranges::stable_sort(series.points, {}, &ChartPoint::x);
  series.points = thinned(std::move(series.points));
  if (!series.points.empty()) chart.series.push_back(std::move(series));
}

// The line is averaged because one step may hold two commits and the next none, which is only noise.
void smooth(Series& line) {
  constexpr size_t kSteps = 5;
  const std::vector<ChartPoint> raw = line.points;
  for (size_t i = 0; i < raw.size(); ++i) {
    const size_t first = i + 1 - std::min(i + 1, kSteps);
    double sum = 0;
    for (size_t step = first; step <= i; ++step) sum += raw[step].y;
    ChartPoint& point = line.points[i];
    point.y = point.low = point.high = sum / static_cast<double>(i + 1 - first);
  }
}

}  // namespace

Chart timelineChart(const StreamFigures& figures, const std::vector<StreamName>& streams, Timeline timeline) {
  struct Subject {
    const char* id;
    const char* metric;
    std::string title;
    Axis axis;
  };
  const Axis median{phrase("Median"), "s"};
  const std::array subjects{
      Subject{"delay", "time", phrase("From event to commit"), median},
      Subject{"backlog", kBacklog, phrase("Backlog"), {phrase("Events not committed"), "", false, true}},
      Subject{"queue", kQueueTime, phrase("Time in queue"), median},
      Subject{"processing", kProcessingTime, phrase("Processing time"), median},
      Subject{"rows", kRowRate, phrase("Rows committed"), {phrase("Mean of five steps"), "1/s"}},
      Subject{"delay-tail", "p99", phrase("From event to commit"), {phrase("99th percentile"), "s"}},
      Subject{"capture", kCaptureTime, phrase("From the source's commit to capture"), median},
      Subject{
          "slot-lag", kSlotLag, phrase("Lag of the replication slot"), {phrase("Log not confirmed"), "B"}}};
  const Subject& subject = subjects.at(static_cast<size_t>(timeline));
  Chart chart = overTime(subject.id, subject.title, subject.axis, streams);
  std::vector<StreamName> drawn;
  for (const StreamName& stream : streams) {
    addSeries(chart, {nameOf(stream, streams), Series::Style::Curve, figures.colorOf(stream.setup)},
              figures.overTime(stream, subject.metric));
    if (chart.series.size() > drawn.size()) drawn.push_back(stream);
  }
  if (timeline == Timeline::Rows) std::ranges::for_each(chart.series, smooth);
  markRecoveries(figures, drawn, chart);
  return chart;
}

std::vector<Chart> streamQueryCharts(const StreamFigures& figures, const std::vector<StreamName>& streams,
                                     const std::string& query) {
  // The hash keeps two query names from sharing a chart's file name.
  const std::string plain = asciiSqlName(query);
  const std::string id = plain == query ? plain : plain + "-" + hashText(hashBytes(query)).substr(0, 6);
  std::vector charts{
      overTime("query-time-" + id, phrase("Time of {}", query), {phrase("Time"), "s"}, streams),
      overTime("query-result-" + id, phrase("Result of {}", query), {phrase("Rows"), "", false, true},
               streams)};
  for (const StreamName& stream : streams) {
    const Series line{nameOf(stream, streams), Series::Style::Line, figures.colorOf(stream.setup)};
    addSeries(charts[0], line, figures.overTime(stream, "time", query));
    addSeries(charts[1], line, figures.overTime(stream, kResultRows, query));
  }
  return charts;
}

std::vector<Chart> allQueriesCharts(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  const auto dots = [&](Chart chart, const char* metric) {
    for (const StreamName& stream : streams) {
      std::vector<const SummaryRow*> rows;
      for (const std::string& query : figures.queries())
        std::ranges::copy(figures.overTime(stream, metric, query), std::back_inserter(rows));
      addSeries(chart, {nameOf(stream, streams), Series::Style::Dots, figures.colorOf(stream.setup)}, rows);
    }
    return chart;
  };
  return {dots(overTime("query-times", phrase("Query times"), {phrase("Time"), "s", true}, streams), "time"),
          dots(overTime("query-results", phrase("Result sizes"), {phrase("Rows"), "", true, true}, streams),
               kResultRows)};
}

Chart foundRatesChart(const StreamFigures& figures) {
  Chart chart{"found-rates", phrase("Highest sustained rate"), {}, {phrase("Events per second"), ""}};
  for (const auto& [row, held, missed] : figures.foundRates()) {
    if (!row->isUsable()) continue;
    const auto place = static_cast<double>(chart.x.categories.size());
    chart.series.push_back(
        {"", Series::Style::Bars, figures.colorOf(held.setup), {medianPoint(*row, place, held.setup)}, 0.6});
    chart.series.back().points.front().label = formatNumber(held.rate);
    chart.x.categories.push_back(held.setup);
  }
  return chart;
}

Chart delayByRateChart(const StreamFigures& figures) {
  Chart chart{"delay-by-rate",
              phrase("From event to commit; rings mark backpressure"),
              {phrase("Events per second"), "", true, true},
              {phrase("Median"), "s", true}};
  std::map<std::string, Series> lines;
  Series rings{"", Series::Style::Rings, -1};
  for (const StreamName& stream : figures.measured()) {
    const std::optional<bool> keptUp = figures.keptUp(stream);
    if (!keptUp) continue;
    const ChartPoint point = medianPoint(*figures.total(stream, "time"), stream.rate,
                                         titleAt(stream.setup, figures.run().record, stream.rate));
    const Series empty{stream.setup, Series::Style::Line, figures.colorOf(stream.setup)};
    lines.try_emplace(stream.setup, empty).first->second.points.push_back(point);
    if (!*keptUp) rings.points.push_back(point);
  }
  for (auto& [setup, line] : lines) chart.series.push_back(std::move(line));
  if (!rings.points.empty()) chart.series.push_back(std::move(rings));
  return chart;
}

}  // namespace limno
