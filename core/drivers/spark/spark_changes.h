#pragma once

#include <memory>

#include "capabilities/change_engine.h"

namespace limno {

std::unique_ptr<ChangeEngine> startSparkChanges(const Setup& setup, const std::string& folder,
                                                const Job& job);

}  // namespace limno
