#pragma once

#include <nlohmann/json_fwd.hpp>

#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "harness/driver.h"

// Limno's side of the protocol in docs/workers.md.
namespace limno {

class WorkerChannel;

constexpr int kWorkerProtocol = 1;

// These run the command in place of the set-up's own.
std::unique_ptr<KeywordEngine> startWorker(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job);
std::unique_ptr<SqlEngine> startSqlWorker(const std::vector<std::string>& command, const Setup& setup,
                                          const std::string& folder, const Job& job);

// Sends `start` with these further fields, and gives a reply that speaks our protocol.
nlohmann::ordered_json greetWorker(WorkerChannel& channel, const Setup& setup, const std::string& folder,
                                   const nlohmann::ordered_json& fields, const Job& job);
// Of that reply; empty where it doesn't say.
std::string versionIn(nlohmann::ordered_json reply);
std::string storageIn(nlohmann::ordered_json reply);

}  // namespace limno
