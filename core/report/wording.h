#pragma once

#include <string>

#include "report/analysis.h"

// The words for steps, statuses and runs, the same in every table, chart and verdict.
namespace limno {

// "Import", "Index", "rank random-5".
std::string stepTitle(const std::string& step, const std::string& group);
// Likewise, with any round, second or number of clients.
std::string stepTitle(const SummaryKey& key);
std::string metricTitle(const SummaryKey& key);
std::string statusTitle(Status status);
std::string runStatusTitle(const std::string& status);
// What checked a sample, or several joined by " + ".
std::string checkerTitle(std::string checkedBy);
// "Run 3" or "Run 3 (nightly)".
std::string runTitle(const RunRecord& record);
// What a scale counts for data of this format: "papers".
std::string recordsTitle(const std::string& format);
// "Each query at 8,000 papers".
std::string titleAt(const std::string& subject, const RunRecord& record, double scale);
// "8,000" or "0.1".
std::string scaleText(double scale);
// "heat-map-match". It is fit for a file name, whatever an imported run calls its steps.
std::string chartId(const std::string& kind, const std::string& step);
// "1.20 ms – 1.31 ms"; empty where one sample gives no interval.
std::string intervalText(const SummaryRow& row);

}  // namespace limno
