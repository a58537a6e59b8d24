#pragma once

#include "engines/engine.h"

// Limno's side of the protocol in docs/workers.md.
namespace limno {

constexpr int kWorkerProtocol = 1;

// Runs the command in place of the set-up's own.
std::unique_ptr<KeywordEngine> startWorker(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job);

}  // namespace limno
