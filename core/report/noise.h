#pragma once

#include <vector>

#include "report/comparison.h"

// How much two runs of the same thing differ for no reason, beyond what their repetitions show. Repetitions
// follow each other closely, so a slow spell of the machine shifts them all and leaves their interval narrow.
namespace limno {

// As a share, from how a step's ratio varies between scales, which are measured at different moments.
double estimateDrift(const std::vector<Change>& changes);

// The least share by which a figure must change to count, on a machine that doesn't drift.
double leastClearChange(const Change& change);

// Whether the change goes beyond `share`, and its step does the same at each of its three largest scales,
// which drift seldom brings about. The changes come by scale.
bool holdsAtLargestScales(const Change& change, const std::vector<Change>& changes, double share);

}  // namespace limno
