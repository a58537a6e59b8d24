#include "base/json.h"
#include "changes/steps.h"
#include "cli/commands.h"
#include "measure/plan.h"
#include "report/engine_tables.h"
#include "stream/steps.h"
#include "text/strings.h"

namespace limno {
namespace {

Exit list(const Invocation& call, const std::vector<EngineState>& states) {
  if (!call.arguments.json) {
    call.console.print(tableText(enginesTable(states)));
    return Exit::Done;
  }
  Json list = Json::array();
  for (const auto& [name, engine, readiness] : states) {
    list.push_back({{"name", name},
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
  Setup setup = readySetup(call.arguments.name);
  setup.version = call.arguments.version;
  call.console.logPhases();
  installEngine(setup, call.job);
  return list(call, {stateOf(setup)});
}

Exit sqlCommand(const Invocation& call) {
  const std::string& suite = call.arguments.suite;
  if (suite != kKeywordSuite && suite != kChangesSuite && suite != kStreamSuite)
    throw InputError(fmt::format("--suite takes keyword, changes or stream, not '{}'", excerpt(suite)));
  const std::string sql = suiteSqlFor(readySetup(call.arguments.name), suite);
  if (sql.empty()) throw InputError(fmt::format("{} uses no SQL", call.arguments.name));
  if (call.arguments.json) {
    call.console.printJson({{"name", call.arguments.name}, {"sql", sql}});
  } else {
    call.console.print(sql);
  }
  return Exit::Done;
}

}  // namespace limno
