#pragma once

#include "harness/samples/run_record.h"

namespace limno {

// The run has 1,000 rows, an insert, an update, a delete, two rounds and a compaction. Each set-up's figures
// are its factor times those of the first, whose writes take 1 s and whose scans 0.5, 1, 1.5 and 0.5 s.
RecordedRun madeUpWrites(const std::map<std::string, double>& factors);

// The run has ten rounds, whose scans take as many seconds as their number, two writers, and these costs in
// all. A set-up that ends in "-tidy" has a policy, and is otherwise like its namesake.
RecordedRun madeUpAgeing(const std::map<std::string, double>& costs, int trials);

}  // namespace limno
