#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

// A Curve follows one figure over the scales. It points into its Analysis.
struct Curve {
  std::string setup;
  std::string step;
  std::string group;
  std::string title;                    // names the set-up only where the run has several
  std::vector<const SummaryRow*> rows;  // the usable ones, by scale; never empty
  std::vector<std::shared_ptr<const SummaryRow>>
      pooled;  // those of its rows that are no part of the Analysis

  std::optional<PowerLaw> growth() const;
};

// Returns a curve for each set-up, step and group that has usable measured rows of this metric.
std::vector<Curve> curvesOf(const Analysis& run, const std::string& metric);

// Returns the curves of query time. If a curve for each group would be too many to tell apart, each curve
// pools the groups of one task or, with several set-ups, of all the tasks that they share.
std::vector<Curve> queryCurves(const Analysis& run);

// Returns a color for each curve. A set-up's first curve has the same color in every chart.
std::vector<int> colorsOf(const std::vector<Curve>& curves, const Analysis& run);

// Merges usable rows into one, with the geometric means of their medians and of their intervals' ends.
SummaryRow pooledRow(const std::vector<const SummaryRow*>& rows);

// Returns a title such as "Import", or "Import · ease" if the run has several set-ups.
std::string rowTitle(const SummaryKey& key, bool severalSetups);
bool hasSeveralSetups(const Analysis& run);

}  // namespace limno
