#include "suites/keyword/views/concurrency_views.h"

#include <map>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/curves.h"
#include "report/charts/setup_colors.h"
#include "report/ranking.h"
#include "report/wording.h"

namespace limno {
namespace {

// A point needs every group of the task, or it could not be compared with its neighbors.
Series seriesOf(const Analysis& run, double scale, const std::string& task, const std::string& setup,
                const std::string& metric) {
  std::set<std::string> groups;
  std::map<double, std::vector<const SummaryRow*>> byClients;
  for (const SummaryRow& row : run.summary) {
    if (!isOfConcurrency(row) || row.key.scale != scale || row.key.step != task) continue;
    groups.insert(row.key.group);
    if (row.key.setup == setup && row.key.metric == metric && row.isUsable())
      byClients[*row.key.x].push_back(&row);
  }
  Series series{metric == kThroughput ? setup : setup + " " + metric};
  for (const auto& [clients, rows] : byClients) {
    if (rows.size() < groups.size()) continue;
    const SummaryRow pooled = pooledRow(rows);
    const auto [value, low, high] = pooled.median;
    series.points.push_back(
        {clients, value, low, high,
         phrase("{}, clients: {}", series.name, clients) + "\n" + formatValue(value, pooled.unit)});
  }
  return series;
}

}  // namespace

std::vector<Chart> concurrencyCharts(const Analysis& run, double scale, const std::string& task) {
  const Axis clients{phrase("Concurrent clients"), "", true, true};
  Chart throughput{chartId("throughput", task),
                   titleAt(phrase("Throughput of {}", task), run.record, scale),
                   clients,
                   {phrase("Queries per second"), "", true}};
  Chart latency{chartId("load-latency", task),
                titleAt(phrase("Latency of {} with concurrent clients", task), run.record, scale),
                clients,
                {phrase("Time per query"), "s", true}};
  for (const auto& [setup, color] : setupColors(setupsOf(run))) {
    for (const std::string metric : {kThroughput, "p50", "p99"}) {
      Series series = seriesOf(run, scale, task, setup, metric);
      series.color = color;
      series.style = metric == "p99" ? Series::Style::Dashed : Series::Style::Line;
      if (!series.points.empty())
        (metric == kThroughput ? throughput : latency).series.push_back(std::move(series));
    }
  }
  return {throughput, latency};
}

}  // namespace limno
