#include "report/wording.h"

#include "base/error.h"
#include "base/units.h"
#include "ingest/format.h"

namespace limno {

std::string stepTitle(const std::string& step, const std::string& group) {
  if (step == "import") return phrase("Import");
  if (step == "index") return phrase("Index");
  return group.empty() ? step : step + " " + group;
}

std::string metricTitle(const SummaryKey& key) {
  if (key.metric == "time") return key.group.empty() ? phrase("time") : phrase("time a query");
  if (key.metric == "total") return phrase("whole group");
  if (key.metric == "size") return phrase("size");
  if (key.metric == "memory") return phrase("peak memory");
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
                          {"second import", phrase("second import")},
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
  const Format* known = findFormat(format);
  return known == nullptr ? phrase("records a part") : known->recordsName();
}

std::string intervalText(const SummaryRow& row) {
  if (!row.isSound() || row.n < 2) return {};
  return formatValue(row.median.low, row.unit) + " – " + formatValue(row.median.high, row.unit);
}

}  // namespace limno
