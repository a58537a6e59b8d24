#pragma once

#include "capabilities/keyword_engine.h"
#include "harness/plan/setup.h"

namespace limno {

// One connection loads a database file, and each client then maps it read-only.
std::unique_ptr<KeywordEngine> startSqliteKeywords(const Setup& setup, const std::string& folder,
                                                   const Job& job);

}  // namespace limno
