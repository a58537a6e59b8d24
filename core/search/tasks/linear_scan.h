#pragma once

#include "base/job.h"
#include "search/tasks/task.h"

namespace limno {

// Returns the expected answer for any task but rank. It reads each node in turn, and uses neither the
// postings nor any code of the fast paths.
Answer scanFor(const Graph& graph, int radius, const TaskRequest& request, const Job& job = {});

}  // namespace limno
