#pragma once

#include <vector>

#include "engines/engine.h"
#include "report/table.h"

namespace limno {

struct EngineState {
  std::string name;
  const Engine* engine;
  Readiness readiness;
};

EngineState stateOf(const Setup& setup);
// Of each ready set-up.
std::vector<EngineState> engineStates();
Table enginesTable(const std::vector<EngineState>& states);

}  // namespace limno
