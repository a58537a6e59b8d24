#pragma once

#include "report/analysis.h"
#include "report/export/html_report.h"
#include "report/section.h"

namespace limno {

// These functions write one run's parts of the report's page.

using AddCharts = std::function<void(const std::vector<Chart>& charts)>;

void addDecision(const Analysis& run, HtmlPage& page);
// Adds the sections, each query's SQL and profiles, and how to repeat the run.
void addEvidence(const Analysis& run, const std::vector<Section>& sections, const AddCharts& addCharts,
                 HtmlPage& page);

}  // namespace limno
