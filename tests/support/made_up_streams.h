#pragma once

#include <functional>

#include "harness/samples/run_record.h"

namespace limno {

// The samples of a stream of 40 s, whose event of each second waits that long until it is read, and is
// committed 0.25 s later. Each has three rows.
std::vector<Sample> madeUpStream(const std::string& setup, double rate,
                                 const std::function<double(double)>& wait);

// At 100 events a second: `steady` keeps up, and `slow` falls behind.
RecordedRun madeUpStreams();

}  // namespace limno
