#include "base/json.h"
#include "cli/commands.h"
#include "harness/plan/plan_keys.h"
#include "harness/suite.h"
#include "report/engine_tables.h"
#include "text/strings.h"

namespace limno {
namespace {

Exit list(const Invocation& call, const std::vector<EngineState>& states, bool withFormats) {
  if (!call.arguments.json) {
    call.console.print(tableText(enginesTable(states)) +
                       (withFormats ? "\n" + tableText(formatsTable()) : ""));
    return Exit::Done;
  }
  Json list = Json::array();
  for (const auto& [name, storage, access, readiness] : states) {
    list.push_back({{"name", name},
                    {"ready", readiness.ready},
                    {"version", readiness.version},
                    {"storage", storage},
                    {"access", access},
                    {"detail", readiness.detail}});
  }
  Json reply{{"engines", list}};
  for (const auto& [engine, format, writer] : withFormats ? formatUses() : std::vector<FormatUse>())
    reply["formats"].push_back({{"engine", engine}, {"format", format}, {"writer", writer}});
  call.console.printJson(reply);
  return Exit::Done;
}

}  // namespace

Exit enginesCommand(const Invocation& call) {
  return list(call, engineStates(), true);
}

Exit installCommand(const Invocation& call) {
  call.console.logPhases();
  return list(call, {installNamed(call.arguments.name, call.arguments.version, call.job)}, false);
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

Exit keyReferenceCommand(const Invocation& call) {
  call.console.print(keyReference());
  return Exit::Done;
}

}  // namespace limno
