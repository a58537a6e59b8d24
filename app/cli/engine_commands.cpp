#include "base/json.h"
#include "cli/commands.h"
#include "harness/suite.h"
#include "report/engine_tables.h"
#include "text/strings.h"

namespace limno {
namespace {

Json enginesJson(const std::vector<EngineState>& states) {
  Json list = Json::array();
  for (const auto& [name, storage, access, readiness, needsServer] : states) {
    list.push_back({{"name", name},
                    {"ready", readiness.ready},
                    {"version", readiness.version},
                    {"storage", storage},
                    {"access", access},
                    {"detail", readiness.detail}});
  }
  return {{"engines", list}};
}

}  // namespace

Exit enginesCommand(const Invocation& call) {
  const std::vector<EngineState> states = engineStates();
  Json reply = enginesJson(states);
  for (const auto& [engine, format, writer] : formatUses())
    reply["formats"].push_back({{"engine", engine}, {"format", format}, {"writer", writer}});
  return call.print(reply, tableText(enginesTable(states)) + '\n' + tableText(formatsTable()));
}

Exit installCommand(const Invocation& call) {
  call.console.logPhases();
  const EngineState state = installNamed(call.arguments.name, call.arguments.version, call.job);
  const Readiness& readiness = state.readiness;
  return call.print(enginesJson({state}),
                    singleLine(fmt::format("{} {} is {}: {}.", state.name, readiness.version,
                                           readiness.ready ? "ready" : "not ready", readiness.detail)) +
                        '\n');
}

Exit sqlCommand(const Invocation& call) {
  const std::string& suite = call.arguments.suite;
  if (const std::vector<std::string> known = suitesWithSqlFiles(); std::ranges::count(known, suite) == 0) {
    throw InputError(fmt::format("--suite takes {} or {}, not '{}'",
                                 joined({known.begin(), known.end() - 1}, ", "), known.back(),
                                 excerpt(suite)));
  }
  const std::string sql = suiteSqlFor(readySetup(call.arguments.name), suite);
  if (sql.empty()) throw InputError(fmt::format("{} uses no SQL", call.arguments.name));
  return call.print({{"name", call.arguments.name}, {"sql", sql}}, sql);
}

}  // namespace limno
