#pragma once

#include "harness/samples/run_record.h"

// No list of names finds every secret. So whatever can leave the machine (a report, an exported run, JSON)
// names only a worker's program: its arguments and the values of its environment are hidden in the plan, and
// wherever a message repeats them. Only the history keeps them, so that the run can be repeated.
namespace limno {

RunRecord shareable(RunRecord record);
RecordedRun shareable(RecordedRun run);

}  // namespace limno
