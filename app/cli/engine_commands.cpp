#include "base/json.h"
#include "cli/commands.h"
#include "engines/sql_file.h"
#include "report/engine_tables.h"

namespace limno {
namespace {

Exit list(const Invocation& call, const std::vector<EngineState>& states) {
  if (!call.arguments.json) {
    call.console.print(tableText(enginesTable(states)));
    return Exit::Done;
  }
  Json list = Json::array();
  for (const auto& [engine, readiness] : states) {
    list.push_back({{"name", engine->name},
                    {"ready", readiness.ready},
                    {"version", readiness.version},
                    {"storage", engine->storage},
                    {"access", engine->access},
                    {"detail", readiness.detail}});
  }
  call.console.printJson({{"engines", list}});
  return Exit::Done;
}

}  // namespace

Exit enginesCommand(const Invocation& call) {
  return list(call, engineStates());
}

Exit installCommand(const Invocation& call) {
  const Engine& engine = findEngine(call.arguments.name);
  call.console.logPhases();
  installEngine(engine, call.arguments.version, call.job);
  return list(call, {{&engine, engine.readiness({.version = call.arguments.version})}});
}

Exit sqlCommand(const Invocation& call) {
  const std::string_view sql = builtInSql(findEngine(call.arguments.name).name);
  if (sql.empty()) throw InputError(fmt::format("{} uses no SQL", call.arguments.name));
  if (call.arguments.json) {
    call.console.printJson({{"name", call.arguments.name}, {"sql", sql}});
  } else {
    call.console.print(sql);
  }
  return Exit::Done;
}

}  // namespace limno
