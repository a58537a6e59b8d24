#pragma once

#include <vector>

#include "report/compare/comparison.h"

// How much two runs of the same thing differ for no reason, beyond what their repetitions show. Repetitions
// follow each other closely, so a slow spell of the machine shifts them all and leaves their interval narrow.
namespace limno {

// As a share, from how a step's ratio varies between scales, which are measured at different moments.
double estimateDrift(const std::vector<FigureComparison>& figures);

// The least share by which a figure must change to count, on a machine that doesn't drift.
double noiseFloorOf(const FigureComparison& figure);

// Whether the change goes beyond `share`, and its step does the same at each of its three largest scales,
// which drift seldom brings about. The changes come by scale.
bool holdsAtLargestScales(const FigureComparison& figure, const std::vector<FigureComparison>& figures,
                          double share);

}  // namespace limno
