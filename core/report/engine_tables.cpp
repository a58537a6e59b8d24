#include "report/engine_tables.h"

namespace limno {

EngineState stateOf(const Setup& setup) {
  const Engine& engine = engineOf(setup);
  EngineState state{setup.name, &engine, engine.readiness(setup)};
  if (state.readiness.ready && engine.streamReadiness != nullptr) {
    if (const Readiness stream = engine.streamReadiness(setup); !stream.ready)
      state.readiness.detail += "; " + stream.detail;
  }
  return state;
}

std::vector<EngineState> engineStates() {
  std::vector<EngineState> states;
  for (const Setup& setup : readySetups()) states.push_back(stateOf(setup));
  return states;
}

Table enginesTable(const std::vector<EngineState>& states) {
  Table table{{{phrase("Engine")},
               {phrase("Ready")},
               {phrase("Version")},
               {phrase("Holds its data")},
               {phrase("Details")}}};
  for (const auto& [name, engine, readiness] : states) {
    table.rows.push_back({name, readiness.ready ? phrase("yes") : phrase("no"), readiness.version,
                          holdingText(engine->storage, engine->access), readiness.detail});
  }
  return table;
}

}  // namespace limno
