#pragma once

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

  std::optional<PowerLaw> growth() const;
};

// For the measured rows of one metric.
std::vector<Curve> curvesOf(const Analysis& run, const std::string& metric);

// "Import", or "Import · ease" where the run has several set-ups.
std::string rowTitle(const SummaryKey& key, bool severalSetups);
bool hasSeveralSetups(const Analysis& run);

}  // namespace limno
