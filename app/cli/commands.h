#pragma once

#include <cstdint>

#include "cli/arguments.h"
#include "cli/console.h"
#include "history/schema.h"
#include "workspace/output_guard.h"
#include "workspace/workspace.h"

namespace limno {

enum class Exit : uint8_t { Done = 0, Failed = 1, BadInput = 2, Regression = 3, Interrupted = 130 };

struct Invocation {
  const Arguments& arguments;
  Console& console;
  const Job& job;

  Workspace workspace() const {
    Workspace chosen(arguments.workspace);
    checkWorkspaceVersion(chosen);
    return chosen;
  }
  // Prints the result in the form that the user has asked for.
  Exit print(const nlohmann::ordered_json& json, const std::string& text) const {
    arguments.json ? console.printJson(json) : console.print(text);
    return Exit::Done;
  }
  OutputGuard outputGuard() const {
    return OutputGuard(Workspace::ifAny(arguments.workspace), arguments.force);
  }
};

using Command = Exit (*)(const Invocation&);

Exit importCommand(const Invocation& call);
Exit fetchCommand(const Invocation& call);
Exit generateCommand(const Invocation& call);
Exit datasetsCommand(const Invocation& call);
Exit exportCommand(const Invocation& call);
Exit statsCommand(const Invocation& call);
Exit queriesCommand(const Invocation& call);
Exit searchCommand(const Invocation& call);
Exit tablesCommand(const Invocation& call);
Exit initCommand(const Invocation& call);
Exit demoCommand(const Invocation& call);
Exit runCommand(const Invocation& call);
Exit plansCommand(const Invocation& call);
Exit historyCommand(const Invocation& call);
Exit compareCommand(const Invocation& call);
Exit explainCommand(const Invocation& call);
Exit tuneCommand(const Invocation& call);
Exit reportCommand(const Invocation& call);
Exit enginesCommand(const Invocation& call);
Exit installCommand(const Invocation& call);
Exit sqlCommand(const Invocation& call);
Exit hostCommand(const Invocation& call);
Exit referenceCommand(const Invocation& call);
Exit completeCommand(const Invocation& call);

}  // namespace limno
