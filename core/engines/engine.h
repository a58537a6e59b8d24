#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engines/keyword_engine.h"
#include "measure/setup.h"

namespace limno {

class SqlEngine;
class ChangeEngine;
class StreamEngine;

struct Readiness {
  bool ready = false;
  std::string version;  // that would run, or be installed
  std::string detail;   // why it is not ready, or where it stands
};

// A system under test. It has a factory for each capability that it offers.
struct Engine {
  // The set-up has its threads and no ${VARIABLE} left. The folder is the engine's own while it lives.
  template <class Capability>
  using Factory = std::unique_ptr<Capability> (*)(const Setup& setup, const std::string& folder,
                                                  const Job& job);

  std::string_view name;
  // How it holds its data, so that no one misreads a ratio.
  std::string_view storage;            // as in EngineFacts, by default
  std::string_view access;             // "process", "pipe" or "socket"
  bool readsTables = true;             // rather than the graph
  std::vector<std::string> setupKeys;  // beside name, engine and threads
  std::vector<std::string> formats;    // the first is the default
  bool hasSetupForEachFormat = false;  // such as spark-iceberg
  double secondsToLoad = 30;           // the least that a plan allows by default
  // Throws InputError for keys that don't go together; may be null.
  void (*checkSetup)(const Setup& setup) = nullptr;
  // Quick, and starts nothing.
  Readiness (*readiness)(const Setup& setup) = nullptr;
  // Into the user's cache folder; null for an engine that is built in.
  void (*install)(const Setup& setup, const Job& job) = nullptr;
  Factory<KeywordEngine> startKeywordEngine = nullptr;
  Factory<SqlEngine> startSqlEngine = nullptr;
  Factory<ChangeEngine> startChangeEngine = nullptr;
  // With that: its SQL for the changes suite, for a set-up that can take part.
  std::string (*changeSql)(const Setup& setup) = nullptr;
  // What keeps a set-up from taking part, if anything does; may be null.
  std::string (*whyNoChanges)(const Setup& setup) = nullptr;
  Factory<StreamEngine> startStreamEngine = nullptr;
  // Likewise, for the stream suite.
  std::string (*streamSql)(const Setup& setup) = nullptr;
  std::string (*whyNoStream)(const Setup& setup) = nullptr;
  // Of what only a stream needs, beside `readiness`; may be null.
  Readiness (*streamReadiness)(const Setup& setup) = nullptr;

  bool isInProcess() const { return access == "process"; }
};

std::span<const Engine> engines();
// Throws InputError for an unknown name.
const Engine& findEngine(std::string_view name);
// Likewise, but a set-up with a command is a worker.
const Engine& engineOf(const Setup& setup);

// Those that a name alone gives: each engine's default one, and such as spark-iceberg.
std::vector<Setup> readySetups();
// Those that can take part in the suite. For changes, each table format in each of its modes, such as
// spark-iceberg-mor.
std::vector<Setup> readySetupsFor(std::string_view suite);
// Of any of these lists. Throws InputError for an unknown name.
Setup readySetup(std::string_view name);
// Its own, or else its engine's default; empty for an engine that has no choice.
std::string formatOf(const Setup& setup);

// Throws InputError unless its engine offers what the suite needs, with these keys.
void checkTakesPart(const Setup& setup, std::string_view suite);
// Limno's own, which a set-up's file may replace in part; empty where there is none. Throws likewise.
std::string suiteSqlFor(const Setup& setup, std::string_view suite);

// The set-up as its engine takes it. Throws InputError if the engine is not ready, its SQL file is unsound or
// a variable is not set.
Setup runnableSetup(const Setup& setup);

// The set-up's version, or else the pinned one. Does nothing for an engine that is built in or has it
// already.
void installEngine(const Setup& setup, const Job& job);

// "in memory, in process".
std::string holdingText(std::string_view storage, std::string_view access);

Engine easeEngine();
Engine sqliteEngine();
Engine duckdbEngine();
Engine postgresEngine();
Engine sparkEngine();
Engine trinoEngine();
Engine sparkPostgresEngine();
Engine flinkEngine();
Engine kafkaEngine();
Engine workerEngine();

}  // namespace limno
