#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"
#include "report/ranking.h"
#include "report/table.h"

// These functions show a run's rankings as a table and a chart.
namespace limno {

// The table shows each set-up's place, building time, size, memory and way of holding its data.
Table rankingTable(const Analysis& run, double scale, const std::vector<Ranking>& rankings);
Chart rankingChart(const Analysis& run, double scale, std::vector<Ranking> rankings);
// Returns the text that explains the figures of the ranking table.
std::string rankingExplanation();

// Formats the largest usable median among the set-up's rows of this metric and, if given, this step.
std::string figureOf(const Analysis& run, const std::string& setup, double scale, std::string_view metric,
                     std::string_view step);

}  // namespace limno
