#include "suites/stream/views/stream_tables.h"

#include "base/phrase.h"
#include "base/units.h"
#include "report/wording.h"
#include "suites/stream/metrics.h"

namespace limno {
namespace {

std::string pressureText(const StreamFigures& figures, const StreamName& stream) {
  const std::optional<bool> keptUp = figures.keptUp(stream);
  if (!keptUp) return {};
  const SummaryRow* row = figures.total(stream, kSustained);
  if (*keptUp) return phrase("none");
  if (figures.fact(row, kSenderBehind) > 0) return phrase("sender");
  return figures.fact(row, kEventsBehind) > 0 ? phrase("events") : phrase("queries");
}

void addStatus(Table& table, const SummaryRow* row, const std::string& ifOk) {
  table.rows.back().push_back(row == nullptr              ? ""
                              : row->status == Status::Ok ? ifOk
                                                          : statusTitle(row->status));
  if (row != nullptr && isProblem(row->status)) table.raiseAlarm(table.rows.back().size() - 1);
}

}  // namespace

Table foundRatesTable(const StreamFigures& figures) {
  Table table{{{phrase("Set-up")},
               {phrase("Sustained events/s"), true},
               {phrase("Rows/s"), true},
               {phrase("Delay"), true},
               {"p99", true},
               {phrase("Not sustained"), true},
               {phrase("Backpressure")},
               {phrase("Status")}}};
  for (const auto& [row, held, missed] : figures.foundRates()) {
    table.rows.push_back({held.setup, row->isUsable() ? formatNumber(held.rate) : "",
                          figures.text(held, kRowRate), figures.text(held, "time"), figures.text(held, "p99"),
                          missed.rate > 0 ? formatNumber(missed.rate) : "", pressureText(figures, missed)});
    addStatus(table, row, statusTitle(Status::Ok));
  }
  return table;
}

Table streamsTable(const StreamFigures& figures) {
  Table table{{{phrase("Set-up")},
               {phrase("Events/s"), true},
               {phrase("Backpressure")},
               {phrase("Rows/s"), true},
               {phrase("Delay"), true},
               {"p99", true},
               {phrase("In queue"), true},
               {phrase("Processing"), true},
               {phrase("Backlog"), true},
               {phrase("Peak memory"), true},
               {phrase("Final check")}}};
  for (const StreamName& stream : figures.measured()) {
    table.rows.push_back({stream.setup, formatNumber(stream.rate), pressureText(figures, stream)});
    if (figures.keptUp(stream) == false) table.raiseAlarm(2);
    for (const char* metric : {kRowRate, "time", "p99", kQueueTime, kProcessingTime, kBacklog, "memory"})
      table.rows.back().push_back(figures.text(stream, metric));
    addStatus(table, figures.total(stream, "time"),
              phrase("right, {} rows", figures.text(stream, kTableRows)));
  }
  return table;
}

Table captureTable(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  Table table{{{phrase("Set-up")},
               {phrase("Delay"), true},
               {phrase("In source"), true},
               {phrase("Capture"), true},
               {phrase("In queue"), true},
               {phrase("Processing"), true},
               {phrase("Slot's lag"), true},
               {phrase("Debezium's memory"), true}}};
  for (const StreamName& stream : streams) {
    if (figures.text(stream, kSlotLag).empty()) continue;
    table.rows.push_back({stream.setup});
    for (const char* metric :
         {"time", kSourceTime, kCaptureTime, kQueueTime, kProcessingTime, kSlotLag, kCaptureMemory})
      table.rows.back().push_back(figures.text(stream, metric));
  }
  return table;
}

Table upkeepTable(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  Table table{{{phrase("Set-up")}, {phrase("Work")}, {phrase("Times"), true}, {phrase("Median time"), true}}};
  for (const StreamName& stream : streams) {
    for (const Upkeep& upkeep : kUpkeeps) {
      if (const std::string time = figures.text(stream, upkeep.metric); !time.empty())
        table.rows.push_back({stream.setup, upkeep.title(),
                              formatNumber(figures.fact(figures.total(stream, upkeep.metric), kTimesFact)),
                              time});
    }
  }
  return table;
}

Table streamPercentilesTable(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  Table table{{{phrase("Set-up")}, {phrase("Time")}, {phrase("Median"), true}, {"p95", true}, {"p99", true}}};
  for (const StreamName& stream : streams) {
    if (!figures.keptUp(stream)) continue;
    for (const auto& [title, metric, prefix] :
         {std::tuple<std::string, std::string, std::string>{phrase("In source"), kSourceTime, "source_"},
          {phrase("Capture"), kCaptureTime, "capture_"},
          {phrase("In queue"), kQueueTime, "queue_"},
          {phrase("Processing"), kProcessingTime, "processing_"},
          {phrase("Delay"), "time", ""}}) {
      if (figures.total(stream, metric) == nullptr) continue;
      table.rows.push_back({stream.setup, title, figures.text(stream, metric),
                            figures.text(stream, prefix + "p95"), figures.text(stream, prefix + "p99")});
    }
  }
  return table;
}

Table streamQueriesTable(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  Table table{{{phrase("Query")},
               {phrase("Set-up")},
               {phrase("Answers"), true},
               {phrase("Checked"), true},
               {phrase("Median time"), true},
               {phrase("Until answered"), true},
               {phrase("Result rows"), true},
               {phrase("Final answer")}}};
  for (const std::string& query : figures.queries()) {
    for (const StreamName& stream : streams) {
      const SummaryRow* last = figures.finalAnswer(stream, query);
      if (last == nullptr) continue;
      const SummaryRow* total = figures.total(stream, "time", query);
      table.rows.push_back({query, stream.setup, formatNumber(figures.fact(total, kAnswersFact)),
                            total != nullptr && isProblem(total->status)
                                ? statusTitle(total->status)
                                : formatNumber(figures.fact(total, kCheckedFact)),
                            figures.text(stream, "time", query), figures.text(stream, kAnswerDelay, query),
                            figures.text(stream, kResultRows, query)});
      if (total != nullptr && isProblem(total->status)) table.raiseAlarm(3);
      addStatus(table, last, last->checkedBy == kUnchecked ? phrase("unchecked") : phrase("right"));
    }
  }
  return table;
}

}  // namespace limno
