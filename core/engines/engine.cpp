#include "engines/engine.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/parallel.h"
#include "changes/steps.h"
#include "engines/secrets.h"
#include "engines/spark/write_modes.h"
#include "engines/sql_file.h"
#include "measure/plan.h"
#include "stream/steps.h"
#include "text/strings.h"

namespace limno {
namespace {

// Empty if it can take part.
std::string whyNotIn(std::string_view suite, const Setup& setup) {
  const Engine& engine = engineOf(setup);
  if (suite == kChangesSuite) {
    if (engine.startChangeEngine == nullptr) return phrase("{} keeps no table format", setup.engine);
    return engine.whyNoChanges == nullptr ? "" : engine.whyNoChanges(setup);
  }
  if (suite == kStreamSuite) {
    if (engine.startStreamEngine == nullptr) return phrase("{} has no job that reads a stream", setup.engine);
    return engine.whyNoStream == nullptr ? "" : engine.whyNoStream(setup);
  }
  if (suite == kSqlSuite)
    return engine.startSqlEngine == nullptr ? phrase("{} answers no SQL", setup.engine) : "";
  return engine.startKeywordEngine == nullptr ? phrase("{} serves nothing but streams", setup.engine) : "";
}

}  // namespace

std::span<const Engine> engines() {
  static const std::array all{easeEngine(),          sqliteEngine(), duckdbEngine(),
                              postgresEngine(),      sparkEngine(),  trinoEngine(),
                              sparkPostgresEngine(), flinkEngine(),  kafkaEngine()};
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

std::vector<Setup> readySetups() {
  std::vector<Setup> setups;
  for (const Engine& engine : engines()) {
    const std::string name(engine.name);
    setups.push_back({name, name});
    if (!engine.hasSetupForEachFormat) continue;
    for (const std::string& format : engine.formats)
      setups.push_back(
          {.name = fmt::format("{}-{}", name, format), .engine = name, .options = {{"format", format}}});
  }
  return setups;
}

std::vector<Setup> readySetupsFor(std::string_view suite) {
  std::vector<Setup> setups = suite == kChangesSuite ? modeSetups() : readySetups();
  std::erase_if(setups, [&](const Setup& setup) { return !whyNotIn(suite, setup).empty(); });
  return setups;
}

Setup readySetup(std::string_view name) {
  std::vector<Setup> all = readySetups();
  std::ranges::copy_if(modeSetups(), std::back_inserter(all),
                       [](const Setup& setup) { return setup.has("mode"); });
  const auto found = std::ranges::find(all, name, &Setup::name);
  if (found != all.end()) return *found;
  throw InputError(withSuggestion(phrase("unknown engine '{}'", excerpt(name)), name, namesOf(all)));
}

std::string formatOf(const Setup& setup) {
  const std::vector<std::string>& formats = engineOf(setup).formats;
  return setup.option("format", formats.empty() ? "" : formats.front());
}

void checkTakesPart(const Setup& setup, std::string_view suite) {
  if (const std::string cause = whyNotIn(suite, setup); !cause.empty())
    throw InputError(phrase("the set-up '{}' can't run the {} suite: {}", excerpt(setup.name), suite, cause));
}

std::string suiteSqlFor(const Setup& setup, std::string_view suite) {
  checkTakesPart(setup, suite);
  if (suite == kChangesSuite) return engineOf(setup).changeSql(setup);
  if (suite == kStreamSuite) return engineOf(setup).streamSql(setup);
  return suite == kKeywordSuite && setup.command.empty() ? std::string(builtInSql(setup.engine)) : "";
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

void installEngine(const Setup& setup, const Job& job) {
  const Engine& engine = engineOf(setup);
  if (engine.install != nullptr) return engine.install(setup, job);
  if (!setup.version.empty())
    throw InputError(phrase("{} is built in, so no other version of it can be installed", engine.name));
}

std::string holdingText(std::string_view storage, std::string_view access) {
  const std::string reached = access == "process" ? phrase("in process")
                              : access == "pipe"  ? phrase("over a pipe")
                                                  : phrase("over a socket");
  if (storage == "memory") return phrase("in memory, {}", reached);
  if (storage == "disk") return phrase("on disk, {}", reached);
  if (storage == "s3") return phrase("on S3, {}", reached);
  return phrase("storage not stated, {}", reached);
}

}  // namespace limno
