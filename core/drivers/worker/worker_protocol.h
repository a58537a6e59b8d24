#pragma once

#include <nlohmann/json_fwd.hpp>

#include "base/job.h"
#include "harness/plan/setup.h"

namespace limno {

class WorkerChannel;

// Sends `start` of docs/workers.md with these extra fields, and returns the reply. Throws EngineError for
// another protocol.
nlohmann::ordered_json greetWorker(WorkerChannel& channel, const Setup& setup, const std::string& folder,
                                   const nlohmann::ordered_json& fields, const Job& job);
// These two read the reply to `start`, and return an empty text if it doesn't say.
std::string versionIn(nlohmann::ordered_json reply);
std::string storageIn(nlohmann::ordered_json reply);
// Returns a field of a reply as a text, whatever its type.
std::string replyText(const nlohmann::ordered_json& value);

}  // namespace limno
