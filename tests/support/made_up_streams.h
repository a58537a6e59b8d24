#pragma once

#include <functional>

#include "harness/samples/run_record.h"

namespace limno {

// Returns the samples of a 40 s stream. The event of each second has three rows, waits that long until it is
// read, and is committed 0.25 s later.
std::vector<Sample> madeUpStream(const std::string& setup, double rate,
                                 const std::function<double(double)>& wait);

// At 100 events a second, `steady` keeps up and `slow` falls behind.
RecordedRun madeUpStreams();

// The job of `steady` is killed at 10 s, commits again at 14 s, and has caught up at 16 s.
RecordedRun madeUpRecovery();

}  // namespace limno
