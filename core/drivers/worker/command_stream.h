#pragma once

#include "capabilities/stream_engine.h"
#include "harness/driver.h"

// Any other system: the set-up's command is started for each stream, and meets Limno on the two topics alone.
namespace limno {

std::unique_ptr<StreamEngine> startCommandStream(const Setup& setup, const std::string& folder,
                                                 const Job& job);
std::string commandStreamSql(const Setup& setup);

}  // namespace limno
