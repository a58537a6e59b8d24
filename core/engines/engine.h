#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engines/keyword_engine.h"
#include "measure/setup.h"

namespace limno {

struct Readiness {
  bool ready = false;
  std::string version;  // that would run, or be installed
  std::string detail;   // why it is not ready, or where it stands
};

// A system under test. It has a factory for each capability that it offers.
struct Engine {
  std::string_view name;
  // How it holds its data, so that no one misreads a ratio.
  std::string_view storage;            // as in EngineFacts, by default
  std::string_view access;             // "process", "pipe" or "socket"
  bool readsTables = true;             // rather than the graph
  std::vector<std::string> setupKeys;  // beside name, engine and threads
  // Quick, and starts nothing.
  Readiness (*readiness)(const Setup& setup) = nullptr;
  // Into the user's cache folder; null for an engine that is built in.
  void (*install)(const std::string& version, const Job& job) = nullptr;
  // The set-up has its threads and no ${VARIABLE} left. The folder is the engine's own while it lives.
  std::unique_ptr<KeywordEngine> (*startKeywordEngine)(const Setup& setup, const std::string& folder,
                                                       const Job& job) = nullptr;

  bool isInProcess() const { return access == "process"; }
};

std::span<const Engine> engines();
// Throws InputError for an unknown name.
const Engine& findEngine(std::string_view name);
// Likewise, but a set-up with a command is a worker.
const Engine& engineOf(const Setup& setup);

// The set-up as its engine takes it. Throws InputError if the engine is not ready, its SQL file is unsound or
// a variable is not set.
Setup runnableSetup(const Setup& setup);

// With no version, the pinned one. Does nothing for an engine that is built in or has that version already.
void installEngine(const Engine& engine, const std::string& version, const Job& job);

// "in memory, in process".
std::string holdingText(std::string_view storage, std::string_view access);

Engine easeEngine();
Engine sqliteEngine();
Engine duckdbEngine();
Engine postgresEngine();
Engine workerEngine();

}  // namespace limno
