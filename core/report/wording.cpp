#include "report/wording.h"

#include <cmath>

#include "base/error.h"
#include "base/hash.h"
#include "base/units.h"
#include "changes/steps.h"
#include "ingest/format.h"
#include "measure/plan.h"
#include "stream/steps.h"

namespace limno {

std::string stepTitle(const std::string& step, const std::string& group) {
  if (step == "import") return phrase("Import");
  if (step == "index") return phrase("Index");
  if (step == kLoadStep) return group.empty() ? phrase("Load") : phrase("Load of {}", group);
  if (step == kQueryStep) return group.empty() ? phrase("All queries") : group;
  if (step == kInsertStep) return phrase("Insert");
  if (step == kUpdateStep) return phrase("Update {}", group);
  if (step == kDeleteStep) return phrase("Delete {}", group);
  if (step == kCaptureStep) return phrase("CDC, {}", caseTitle(group));
  if (step == kCompactStep) return phrase("Compaction, {}", caseTitle(group));
  if (step == kAllWritesStep) return phrase("All writes");
  if (step == kStreamStep) return phrase("Stream");
  if (step == kStreamQueryStep) return phrase("Query {}", group);
  if (step == kFinalQueryStep) return phrase("Query {} at the end", group);
  if (step == kRateStep) return phrase("Highest sustained rate");
  return group.empty() ? step : step + " " + group;
}

std::string stepTitle(const SummaryKey& key) {
  std::string title = stepTitle(key.step, key.group);
  if (!key.x) return title;
  if (isStreamStep(key.step)) return phrase("{}, second {}", title, *key.x);
  return key.step == kCaptureStep ? phrase("{}, round {}", title, *key.x)
                                  : phrase("{}, clients: {}", title, *key.x);
}

std::string caseTitle(const std::string& group) {
  if (group == kWholeRows) return phrase("whole rows");
  return group == kFewColumns ? phrase("few columns") : group;
}

std::string metricTitle(const SummaryKey& key) {
  if (key.metric == "time" && key.step == kStreamStep) return phrase("delay");
  if (key.metric == "time")
    return key.group.empty() || isWriteStep(key.step) ? phrase("time") : phrase("time a query");
  if (key.metric == "total") return phrase("whole group");
  if (key.metric == kGeometricMean) return phrase("geometric mean");
  if (key.metric == "size") return phrase("size");
  if (key.metric == "memory") return phrase("peak memory");
  if (key.metric == kThroughput) return phrase("throughput");
  if (key.metric == kBytesWritten) return phrase("bytes written");
  if (key.metric == kFilesWritten) return phrase("files written");
  if (key.metric == kDataSize) return phrase("data size");
  if (key.metric == kMetadataSize) return phrase("metadata size");
  if (key.metric == kScanTime) return phrase("scan after it");
  if (key.metric == kLookupTime) return phrase("look-up after it");
  if (key.metric == kSustained) return phrase("keeps up");
  if (key.metric == kQueueTime) return phrase("time in queue");
  if (key.metric == kProcessingTime) return phrase("processing time");
  return key.metric;
}

std::string statusTitle(Status status) {
  switch (status) {
    case Status::Ok:
      return phrase("ok");
    case Status::Unsupported:
      return phrase("unsupported");
    case Status::Canceled:
      return phrase("canceled");
    case Status::Timeout:
      return phrase("timeout");
    case Status::Disputed:
      return phrase("disputed");
    case Status::Failed:
      return phrase("failed");
    case Status::Wrong:
      return phrase("wrong");
  }
  return {};
}

std::string runStatusTitle(const std::string& status) {
  if (status == kRunning) return phrase("running");
  if (status == kInterrupted) return phrase("interrupted");
  return statusTitle(parseStatus(status));
}

std::string checkerTitle(std::string checkedBy) {
  const Properties titles{{"plain scorer", phrase("plain scorer")},
                          {"linear scan", phrase("linear scan")},
                          {"second import", phrase("second import")},
                          {"expected result", phrase("expected result")},
                          {"other engines", phrase("other engines")},
                          {"other set-ups", phrase("other set-ups")},
                          {"row counts", phrase("row counts")},
                          {"but for ties", phrase("but for ties")},
                          {kByChecksum, phrase("count and checksum")},
                          {kByCountAndSums, phrase("count and sums")},
                          {kUnchecked, phrase("unchecked")}};
  for (const auto& [name, title] : titles) {
    if (const size_t at = checkedBy.find(name); at != std::string::npos)
      checkedBy.replace(at, name.size(), title);
  }
  return checkedBy;
}

std::string runTitle(const RunRecord& record) {
  return record.label.empty() ? phrase("Run {}", record.id) : phrase("Run {} ({})", record.id, record.label);
}

std::string recordsTitle(const std::string& format) {
  if (format == kRowScale) return phrase("rows");
  if (format == kRateScale) return phrase("events a second");
  const Format* known = findFormat(format);
  return known == nullptr ? phrase("records a part") : known->recordsName();
}

std::string titleAt(const std::string& subject, const RunRecord& record, double scale) {
  if (record.scaleName == kOwnTables) return subject;
  if (record.scaleName == kTpcds) return phrase("{} at scale factor {}", subject, scaleText(scale));
  return phrase("{} at {} {}", subject, formatNumber(scale), recordsTitle(record.scaleName));
}

std::string scaleText(double scale) {
  std::string text = formatNumber(scale);
  while (scale != std::round(scale) && scale < 100 && text.ends_with('0')) text.pop_back();
  return text;
}

std::string chartId(const std::string& kind, const std::string& step) {
  const bool isPlain =
      step.size() < 40 && step.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  return kind + "-" + (isPlain ? step : hashText(hashBytes(step)));
}

std::string intervalText(const SummaryRow& row) {
  if (!row.isSound() || row.n < 2) return {};
  return formatValue(row.median.low, row.unit) + " – " + formatValue(row.median.high, row.unit);
}

}  // namespace limno
