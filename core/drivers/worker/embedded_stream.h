#pragma once

#include <memory>
#include <string>
#include <vector>

#include "capabilities/stream_engine.h"
#include "harness/plan/setup.h"

namespace limno {

// Starts a worker that is built on resources/engines/stream_job.py, and holds its database in the folder.
std::unique_ptr<StreamEngine> startEmbeddedStream(const std::vector<std::string>& command, const Setup& setup,
                                                  const std::string& folder, const Job& job);

}  // namespace limno
