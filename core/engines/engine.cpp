#include "engines/engine.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/parallel.h"
#include "engines/installation.h"
#include "engines/secrets.h"
#include "engines/sql_file.h"
#include "text/strings.h"

namespace limno {

std::span<const Engine> engines() {
  static const std::array all{easeEngine(), sqliteEngine(), duckdbEngine(), postgresEngine()};
  return all;
}

const Engine& findEngine(std::string_view name) {
  const auto all = engines();
  const auto found = std::ranges::find(all, name, &Engine::name);
  if (found != all.end()) return *found;
  throw InputError(withSuggestion(phrase("unknown engine '{}'", excerpt(name)), name, namesOf(all)));
}

const Engine& engineOf(const Setup& setup) {
  static const Engine worker = workerEngine();
  return setup.command.empty() ? findEngine(setup.engine) : worker;
}

Setup runnableSetup(const Setup& setup) {
  Setup runnable = withVariablesFilledIn(setup);
  if (runnable.threads.value_or(0) == 0) runnable.threads = hardwareThreads();
  const Readiness readiness = engineOf(setup).readiness(runnable);
  if (!readiness.ready) {
    throw InputError(phrase("the set-up '{}' is not ready: {}", excerpt(setup.name),
                            Secrets(setup).hiddenIn(readiness.detail)));
  }
  SqlFile::of(runnable);
  return runnable;
}

void installEngine(const Engine& engine, const std::string& version, const Job& job) {
  if (engine.install != nullptr) return engine.install(version, job);
  if (!version.empty())
    throw InputError(phrase("{} is built in, so no other version of it can be installed", engine.name));
}

std::string holdingText(std::string_view storage, std::string_view access) {
  const std::string reached = access == "process" ? phrase("in process")
                              : access == "pipe"  ? phrase("over a pipe")
                                                  : phrase("over a socket");
  if (storage == "memory") return phrase("in memory, {}", reached);
  if (storage == "disk") return phrase("on disk, {}", reached);
  return phrase("storage not stated, {}", reached);
}

}  // namespace limno
