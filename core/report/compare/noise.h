#pragma once

#include <vector>

#include "report/compare/comparison.h"

// These functions estimate how much two equal runs differ by chance, beyond what their repetitions show.
// Repetitions are close in time, so a slow spell of the machine shifts them all but widens no interval.
namespace limno {

// Returns the drift as a share, from how a step's ratio varies between scales, which run at different times.
double estimateDrift(const std::vector<FigureComparison>& figures);

// Returns the least share by which a figure must differ to count, on a machine that doesn't drift.
double noiseFloorOf(const FigureComparison& figure);

// Returns whether the figure differs by more than `share`, and its step does the same at each of its three
// largest scales, which drift seldom causes. `figures` must be ordered by scale.
bool holdsAtLargestScales(const FigureComparison& figure, const std::vector<FigureComparison>& figures,
                          double share);

}  // namespace limno
