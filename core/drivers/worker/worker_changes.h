#pragma once

#include <functional>
#include <memory>

#include "capabilities/change_engine.h"
#include "harness/plan/setup.h"

namespace limno {

// This says how one of Limno's own workers takes changes. resources/engines/change_service.py is their base.
struct ChangeWorker {
  std::vector<std::string> command;
  std::string sql;
  std::string metadataPaths;          // a regular expression that finds them among the table's files
  std::string tablesFolder = "lake";  // within the engine's folder
  // If the worker needs a catalog, this serves it. It outlives a writer that is killed.
  std::vector<std::string> catalogCommand;
  bool takesNested = true;
};

std::unique_ptr<ChangeEngine> startChangeWorker(const ChangeWorker& worker, const Setup& setup,
                                                const std::string& folder, const Job& job);

}  // namespace limno
