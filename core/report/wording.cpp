#include "report/wording.h"

#include <cmath>

#include "base/error.h"
#include "base/hash.h"
#include "base/units.h"
#include "harness/samples/glossary.h"
#include "search/ingest/format.h"
#include "text/strings.h"

namespace limno {

std::string stepTitle(const std::string& step, const std::string& group) {
  if (const auto title = stepNamed(step).title) return title(group);
  return group.empty() ? step : step + " " + group;
}

std::string stepTitle(const SummaryKey& key) {
  std::string title = stepTitle(key.step, key.group);
  if (!key.x) return title;
  const Step::Sweep sweep = stepNamed(key.step).sweep;
  if (sweep == Step::Sweep::Rate) return phrase("{}, {} a second", title, formatNumber(*key.x));
  if (sweep == Step::Sweep::Seconds) return phrase("{}, second {}", title, *key.x);
  return sweep == Step::Sweep::Rounds ? phrase("{}, round {}", title, *key.x)
                                      : phrase("{}, clients: {}", title, *key.x);
}

std::string metricTitle(const SummaryKey& key) {
  if (key.metric == "time") {
    if (const Wording title = stepNamed(key.step).timeTitle) return title();
    return key.group.empty() ? phrase("time") : phrase("time per query");
  }
  const Wording title = metricNamed(key.metric).title;
  return title == nullptr ? key.metric : title();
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
                          {kOnASample, phrase("on a sample")},
                          {"linear scan", phrase("linear scan")},
                          {"second import", phrase("second import")},
                          {"expected result", phrase("expected result")},
                          {"other engines", phrase("other engines")},
                          {"other set-ups", phrase("other set-ups")},
                          {"DuckDB's answer", phrase("DuckDB's answer")},
                          {"row counts", phrase("row counts")},
                          {"but for ties", phrase("but for ties")},
                          {"count and checksum", phrase("count and checksum")},
                          {"count and sums", phrase("count and sums")},
                          {"count, sums, texts and order", phrase("count, sums, texts and order")},
                          {kUnchecked, phrase("unchecked")}};
  for (const auto& [name, title] : titles) {
    if (const size_t at = checkedBy.find(name); at != std::string::npos)
      checkedBy.replace(at, name.size(), title);
  }
  return checkedBy;
}

std::string ratioInterval(const Estimate& ratio) {
  return ratio.low == ratio.high ? "" : ratioText(ratio.low) + " – " + ratioText(ratio.high);
}

std::string runTitle(const RunRecord& record) {
  return record.label.empty() ? phrase("Run {}", record.id) : phrase("Run {} ({})", record.id, record.label);
}

std::string recordsTitle(const std::string& format) {
  if (const Wording records = scaleKindNamed(format).records) return records();
  const Format* known = findFormat(format);
  return known == nullptr ? phrase("records a part") : known->recordsName();
}

std::string titleAt(const std::string& subject, const RunRecord& record, double scale) {
  if (const auto title = scaleKindNamed(record.scaleName).titleAt) return title(subject, scaleText(scale));
  return phrase("{} at {} {}", subject, formatNumber(scale), recordsTitle(record.scaleName));
}

std::string scaleText(double scale) {
  std::string text = formatNumber(scale);
  while (scale != std::round(scale) && scale < 100 && text.ends_with('0')) text.pop_back();
  return text;
}

std::string ratioText(double ratio) {
  return formatNumber(ratio >= 1000 ? std::round(ratio) : ratio) + "×";
}

std::string listText(std::vector<std::string> names, size_t most) {
  if (names.size() < 2) return joined(names, "");
  const std::string last = names.size() > most ? phrase("{} more", names.size() - most) : names.back();
  names.resize(std::min(most, names.size() - 1));
  return phrase("{} and {}", joined(names, ", "), last);
}

std::string chartId(const std::string& kind, const std::string& step) {
  const bool isPlain =
      step.size() < 40 && step.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  return kind + "-" + (isPlain ? step : hashText(hashBytes(step)));
}

std::string intervalText(const SummaryRow& row) {
  if (!row.isUsable() || row.trials < kFewestTrials) return {};
  return formatValue(row.median.low, row.unit) + " – " + formatValue(row.median.high, row.unit);
}

}  // namespace limno
