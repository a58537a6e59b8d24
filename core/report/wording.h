#pragma once

#include <string>

#include "report/analysis.h"

// These functions name steps, statuses and runs, so that all tables, charts and verdicts use the same words.
namespace limno {

// Returns a title such as "Import", "Index" or "rank random-5".
std::string stepTitle(const std::string& step, const std::string& group);
// Returns the step's title with its round, second or number of clients, if it has one.
std::string stepTitle(const SummaryKey& key);
std::string metricTitle(const SummaryKey& key);
std::string statusTitle(Status status);
std::string runStatusTitle(const std::string& status);
// Returns the title of what checked a sample. `checkedBy` may name several checkers, joined by " + ".
std::string checkerTitle(std::string checkedBy);
// Returns a title such as "Run 3" or "Run 3 (nightly)".
std::string runTitle(const RunRecord& record);
// Returns what a scale counts for data of this format, such as "papers".
std::string recordsTitle(const std::string& format);
// Returns a title such as "Each query at 8,000 papers".
std::string titleAt(const std::string& subject, const RunRecord& record, double scale);
// Returns a text such as "8,000" or "0.1".
std::string scaleText(double scale);
// Returns a text such as "2.50×" or "0.00408×".
std::string ratioText(double ratio);
// Returns a text such as "1.10× – 1.25×", or an empty one if the ratio has no interval.
std::string ratioInterval(const Estimate& ratio);
// Returns a text such as "a, b and c", or "a, b, c and 4 more" for more than `most`.
std::string listText(std::vector<std::string> names, size_t most = 6);
// Returns an id such as "heat-map-match". It is a safe file name, whatever an imported run calls its steps.
std::string chartId(const std::string& kind, const std::string& step);
// Returns a text such as "1.20 ms – 1.31 ms". It is empty for a row that is unusable or has fewer than three
// trials.
std::string intervalText(const SummaryRow& row);

}  // namespace limno
