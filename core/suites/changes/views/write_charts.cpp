#include "suites/changes/views/write_charts.h"

#include "base/phrase.h"
#include "report/charts/curves.h"
#include "report/charts/setup_charts.h"
#include "report/charts/setup_colors.h"
#include "report/wording.h"
#include "suites/changes/metrics.h"

namespace limno {
namespace {

constexpr size_t kMostMarkedRounds = 30;

Chart titled(Chart chart, const WriteFigures& figures) {
  if (!chart.series.empty()) chart.title = titleAt(chart.title, figures.run().record, figures.scale());
  return chart;
}

Chart bulkChart(Chart chart, const WriteFigures& figures, const char* metric) {
  const std::vector<WriteName> writes = figures.bulkWrites();
  for (const WriteName& write : writes) chart.x.categories.push_back(stepTitle(write.step, write.group));
  addBarGroups(chart, figures.setups(), [&](size_t place, const std::string& setup) {
    return figures.usableRow(setup, writes[place], metric);
  });
  return titled(std::move(chart), figures);
}

// A point after the last round stands for the table once it is compacted.
Chart roundChart(Chart chart, const WriteFigures& figures, const std::string& group,
                 const std::string& metric) {
  const bool isRead = metric != "time";
  std::vector<WriteName> writes = figures.rounds(group);
  const auto afterLast = static_cast<double>(writes.size() + 1);
  if (isRead) writes.insert(writes.begin(), {kCaptureStep, group, 0});
  chart.x = {phrase("Round"), "", false, true};
  for (const auto& [setup, color] : setupColors(figures.setups())) {
    Series line{setup, writes.size() > kMostMarkedRounds ? Series::Style::Curve : Series::Style::Line, color};
    for (const WriteName& write : writes) {
      if (const SummaryRow* row = figures.usableRow(setup, write, metric))
        line.points.push_back(medianPoint(*row, *write.round, rowTitle(row->key, true)));
    }
    if (line.points.empty()) continue;
    line.points = thinned(std::move(line.points));
    chart.series.push_back(line);
    const SummaryRow* compacted = isRead ? figures.usableRow(setup, {kCompactStep, group}, metric) : nullptr;
    if (compacted == nullptr) continue;
    chart.x.title = phrase("Round; the dashes lead to the compacted table");
    chart.series.push_back(
        {"",
         Series::Style::Dashed,
         line.color,
         {line.points.back(), medianPoint(*compacted, afterLast, rowTitle(compacted->key, true))}});
  }
  return titled(std::move(chart), figures);
}

Chart compactionChart(Chart chart, const WriteFigures& figures, const std::string& group) {
  const std::vector<WriteName> rounds = figures.rounds(group);
  if (rounds.empty()) return chart;
  const WriteName compaction{kCompactStep, group};
  chart.x.categories = {phrase("Compaction"), phrase("Scan before"), phrase("Scan after")};
  addBarGroups(chart, figures.setups(), [&](size_t place, const std::string& setup) {
    return figures.usableRow(setup, place == 1 ? rounds.back() : compaction, place == 0 ? "time" : kScanTime);
  });
  return titled(std::move(chart), figures);
}

}  // namespace

std::vector<Chart> bulkCharts(const WriteFigures& figures) {
  const Axis time{phrase("Median time"), "s"};
  const Axis size{phrase("Size"), "B"};
  return {bulkChart({"write-time", phrase("Write time"), {}, time}, figures, "time"),
          bulkChart({"read-after", phrase("Read after the write"), {}, time}, figures, kScanTime),
          bulkChart({"bytes-written", phrase("Bytes written"), {}, size}, figures, kBytesWritten),
          bulkChart({"size-after", phrase("Table size after the write"), {}, size}, figures, "size")};
}

Chart chartOverRounds(Chart chart, const WriteFigures& figures, const std::string& metric) {
  chart = roundChart(std::move(chart), figures, kWholeRows, metric);
  std::erase_if(chart.series, [](const Series& series) { return series.style == Series::Style::Dashed; });
  chart.x.title = phrase("Round");
  return chart;
}

std::vector<Chart> captureCharts(const WriteFigures& figures, const std::string& group) {
  const auto empty = [&](const char* kind, const std::string& title) {
    return Chart{chartId(kind, group),
                 fmt::format("{} ({})", title, caseTitle(group)),
                 {},
                 {phrase("Median time"), "s"}};
  };
  return {roundChart(empty("cdc-write", phrase("CDC round")), figures, group, "time"),
          roundChart(empty("cdc-scan", phrase("Scan")), figures, group, kScanTime),
          roundChart(empty("cdc-lookup", phrase("Look-up")), figures, group, kLookupTime),
          compactionChart(empty("compaction", phrase("Compaction")), figures, group)};
}

}  // namespace limno
