#pragma once

#include <array>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/job.h"
#include "report/analysis.h"
#include "report/charts/chart.h"
#include "workspace/output_guard.h"

namespace limno {

inline constexpr std::array kChartFileEndings{".png", ".svg", ".pdf"};

// A ChartDrawer writes each chart into the folder, named by its id, once with each of kChartFileEndings.
using ChartDrawer =
    std::function<void(const std::vector<Chart>& charts, const std::string& folder, const Job& job)>;

// A drawer throws this if it has no means to draw. The report is then written without charts.
class ChartsUnavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct ReportFiles {
  std::vector<std::string> paths;
  std::string whyNoCharts;
};

// Writes samples.csv, summary.csv, summary.md, report.json, report.html and the charts. If there are two
// comparable runs, the report compares them. The guard is asked about every file before the first is written.
ReportFiles writeReport(const std::vector<Analysis>& runs, const std::string& folder, const ChartDrawer& draw,
                        const Job& job = {}, const OutputGuard& guard = OutputGuard());

}  // namespace limno
