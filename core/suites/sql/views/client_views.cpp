#include "suites/sql/views/client_views.h"

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/setup_colors.h"
#include "report/concurrency_table.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "suites/sql/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

bool isThroughputOf(const SummaryRow& row, std::string_view step, double scale) {
  return row.key.step == step && row.key.scale == scale && row.key.metric == kThroughput;
}

Series latencySeries(const Analysis& run, double scale, std::string_view step, const std::string& setup,
                     const std::string& metric) {
  Series series{setup + " " + metric, metric == "p50" ? Series::Style::Line : Series::Style::Dashed};
  for (const SummaryRow& row : run.summary) {
    const SummaryRow* latency = isThroughputOf(row, step, scale) && row.key.setup == setup && row.isUsable()
                                    ? rowBeside(run, row, metric)
                                    : nullptr;
    if (latency == nullptr) continue;
    const auto [value, low, high] = latency->median;
    series.points.push_back({row.median.value, value, low, high,
                             fmt::format("{}\n{}\n{}, {}", series.name, stepTitle(row.key),
                                         formatValue(row.median.value, row.unit), formatSeconds(value))});
  }
  return series;
}

Chart latencyAgainstThroughput(const Analysis& run, double scale, const char* step,
                               const std::string& title) {
  Chart chart{chartId("latency-throughput", step),
              titleAt(title, run.record, scale),
              {phrase("Queries per second"), "", true},
              {phrase("Time per query"), "s", true}};
  for (const auto& [setup, color] : setupColors(setupsOf(run))) {
    for (const char* metric : {"p50", "p95"}) {
      Series series = latencySeries(run, scale, step, setup, metric);
      series.color = color;
      if (!series.points.empty()) chart.series.push_back(std::move(series));
    }
  }
  return chart;
}

}  // namespace

Section clientsSection(const Analysis& run, double scale) {
  Section section{
      phrase("Concurrency"),
      phrase("Each line goes from the fewest clients, or the lowest rate, to the most. Where it turns "
             "upwards, more load only adds waiting."),
      concurrencyTable(run),
      {latencyAgainstThroughput(run, scale, kClientsStep, phrase("Latency with more and more clients")),
       latencyAgainstThroughput(run, scale, kArrivalsStep, phrase("Latency at rising arrival rates"))}};
  std::erase_if(section.charts, [](const Chart& chart) { return chart.series.empty(); });
  return section;
}

std::string clientsSentence(const Analysis& run, double scale) {
  std::optional<double> most;
  for (const SummaryRow& row : run.summary) {
    if (isThroughputOf(row, kClientsStep, scale)) most = std::max(most, row.key.x);
  }
  std::vector<std::string> parts;
  for (const SummaryRow& row : run.summary) {
    if (isThroughputOf(row, kClientsStep, scale) && row.key.x == most)
      parts.push_back(
          row.key.setup + " " +
          (row.isUsable() ? formatValue(row.median.value, row.unit) : "(" + statusTitle(row.status) + ")"));
  }
  return most > 1
             ? phrase("Throughput with {} clients: {}.", formatNumber(most.value_or(0)), joined(parts, ", "))
             : "";
}

}  // namespace limno
