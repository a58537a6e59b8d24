#pragma once

#include <nlohmann/json_fwd.hpp>

#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "harness/driver.h"

// These functions are Limno's side of the protocol in docs/workers.md.
namespace limno {

class WorkerChannel;

constexpr int kWorkerProtocol = 1;

// Runs `command` in place of the set-up's own command.
std::unique_ptr<KeywordEngine> startWorker(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job);

// Sends `start` with these extra fields, and returns the reply. Throws EngineError for another protocol.
nlohmann::ordered_json greetWorker(WorkerChannel& channel, const Setup& setup, const std::string& folder,
                                   const nlohmann::ordered_json& fields, const Job& job);
// These two read the reply to `start`, and return an empty text if it doesn't say.
std::string versionIn(nlohmann::ordered_json reply);
std::string storageIn(nlohmann::ordered_json reply);

}  // namespace limno
