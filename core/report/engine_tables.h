#pragma once

#include <vector>

#include "engines/engine.h"
#include "report/table.h"

namespace limno {

struct EngineState {
  const Engine* engine;
  Readiness readiness;
};

// Of each engine's default set-up.
std::vector<EngineState> engineStates();
Table enginesTable(const std::vector<EngineState>& states);

}  // namespace limno
