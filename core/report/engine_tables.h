#pragma once

#include <vector>

#include "harness/driver.h"
#include "report/table.h"

// `limno engines` lists an EngineState for each ready set-up, and for each tool that a suite needs.
namespace limno {

struct EngineState {
  std::string name;
  std::string_view storage;
  std::string_view access;
  Readiness readiness;
  bool needsServer = false;
};

std::vector<std::string> installableNames();
std::vector<EngineState> engineStates();
Table enginesTable(const std::vector<EngineState>& states);

// A FormatUse says that an engine reads a table format, and what writes the tables for it.
struct FormatUse {
  std::string engine;
  std::string format;
  std::string writer;
};

std::vector<FormatUse> formatUses();
Table formatsTable();

bool isTool(std::string_view name);
// Installs this version, or the pinned one if `version` is empty. Throws InputError for an unknown name.
EngineState installNamed(const std::string& name, const std::string& version, const Job& job);

}  // namespace limno
