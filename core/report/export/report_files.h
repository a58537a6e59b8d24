#pragma once

#include <string>
#include <string_view>

namespace limno {

constexpr const char* kReportPage = "report.html";
constexpr const char* kReportJson = "report.json";
constexpr const char* kSummaryPage = "summary.md";
constexpr std::string_view kSummaryMark = "<!-- Written by Limno -->\n";
constexpr const char* kSamplesCsv = "samples.csv";
constexpr const char* kSummaryCsv = "summary.csv";

// A chart's size is in points, and kPngDensity in pixels a point. kSvgDescription marks an SVG as Limno's.
constexpr int kChartWidth = 720;
constexpr int kChartHeight = 440;
constexpr int kPngDensity = 2;
constexpr const char* kSvgDescription = "Limno";

// Returns whether an earlier report wrote this file. The check goes by the content, so that a report's folder
// can be copied or restored from an archive.
bool isReportFile(const std::string& path);

}  // namespace limno
