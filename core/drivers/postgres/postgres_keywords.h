#pragma once

#include "capabilities/keyword_engine.h"
#include "harness/plan/setup.h"

namespace limno {

std::unique_ptr<KeywordEngine> startPostgresKeywords(const Setup& setup, const std::string& folder,
                                                     const Job& job);

}  // namespace limno
