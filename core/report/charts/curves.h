#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

// One figure followed over the scales. It points into its Analysis.
struct Curve {
  std::string setup;
  std::string step;
  std::string group;
  std::string title;                    // names the set-up only where the run has several
  std::vector<const SummaryRow*> rows;  // the sound ones, by scale; never empty
  std::vector<std::shared_ptr<const SummaryRow>>
      pooled;  // those of its rows that are no part of the Analysis

  std::optional<PowerLaw> growth() const;
};

// For the measured rows of one metric.
std::vector<Curve> curvesOf(const Analysis& run, const std::string& metric);

// The query times. Where a curve for each group would be too many to tell apart, each pools several: those of
// a task or, among several set-ups, those of all the tasks that they share.
std::vector<Curve> queryCurves(const Analysis& run);

// Among several set-ups, each one's first curve has the same color in every chart.
std::vector<int> colorsOf(const std::vector<Curve>& curves, const Analysis& run);

// Sound rows as one, with the geometric means of their medians and of their intervals' ends.
SummaryRow pooledRow(const std::vector<const SummaryRow*>& rows);

// "Import", or "Import · ease" where the run has several set-ups.
std::string rowTitle(const SummaryKey& key, bool severalSetups);
bool hasSeveralSetups(const Analysis& run);

}  // namespace limno
