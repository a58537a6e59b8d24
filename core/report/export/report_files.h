#pragma once

#include <string>

namespace limno {

constexpr const char* kReportPage = "report.html";
constexpr const char* kReportJson = "report.json";
constexpr const char* kSamplesCsv = "samples.csv";
constexpr const char* kSummaryCsv = "summary.csv";

// A chart's size in points, its PNG's pixels for each point, and what its SVG says of its maker.
constexpr int kChartWidth = 720;
constexpr int kChartHeight = 440;
constexpr int kPngDensity = 2;
constexpr const char* kSvgDescription = "Limno";

// Whether the file is what an earlier report had under this name. It goes by the content, so that a report's
// folder can be copied or restored from an archive.
bool isReportFile(const std::string& path);

}  // namespace limno
