#include "report/concurrency_table.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "report/wording.h"

namespace limno {

bool isOfConcurrency(const SummaryRow& row) {
  return row.key.x && row.key.phase == Phase::Measured;
}

const SummaryRow* rowBeside(const Analysis& run, const SummaryRow& row, const std::string& metric) {
  SummaryKey key = row.key;
  key.metric = metric;
  // A set-up's rows of one step stand together, and the first is for its throughput.
  const auto found = std::ranges::find(run.summary.begin() + (&row - run.summary.data()), run.summary.end(),
                                       key, &SummaryRow::key);
  return found == run.summary.end() ? nullptr : &*found;
}

Table concurrencyTable(const Analysis& run) {
  Table table{{{phrase("Scale"), true},
               {phrase("Set-up")},
               {phrase("Step")},
               {phrase("Clients"), true},
               {phrase("Throughput"), true},
               {phrase("95% interval"), true},
               {"p50", true},
               {"p95", true},
               {"p99", true},
               {phrase("Status")}}};
  for (const SummaryRow& row : run.summary) {
    if (!isOfConcurrency(row) || row.key.metric != kThroughput) continue;
    const auto figure = [&](const std::string& metric) -> std::string {
      const SummaryRow* found = rowBeside(run, row, metric);
      return row.isUsable() && found != nullptr ? formatValue(found->median.value, found->unit) : "";
    };
    const Facts& facts = run.samples[row.samples.front()].facts;
    const bool sweepsClients = !facts.contains(kClientsFact);
    table.rows.push_back({scaleText(row.key.scale), row.key.setup,
                          sweepsClients ? stepTitle(row.key.step, row.key.group) : stepTitle(row.key),
                          formatNumber(sweepsClients ? row.key.x.value_or(0) : facts.at(kClientsFact)),
                          figure(kThroughput), intervalText(row), figure("p50"), figure("p95"), figure("p99"),
                          statusTitle(row.status)});
    if (isProblem(row.status)) table.raiseAlarm(table.columns.size() - 1);
  }
  return table;
}

}  // namespace limno
