#include "report/engine_tables.h"

namespace limno {

std::vector<EngineState> engineStates() {
  std::vector<EngineState> states;
  for (const Engine& engine : engines()) states.push_back({&engine, engine.readiness({})});
  return states;
}

Table enginesTable(const std::vector<EngineState>& states) {
  Table table{{{phrase("Engine")},
               {phrase("Ready")},
               {phrase("Version")},
               {phrase("Holds its data")},
               {phrase("Details")}}};
  for (const auto& [engine, readiness] : states) {
    table.rows.push_back({std::string(engine->name), readiness.ready ? phrase("yes") : phrase("no"),
                          readiness.version, holdingText(engine->storage, engine->access), readiness.detail});
  }
  return table;
}

}  // namespace limno
