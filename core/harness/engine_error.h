#pragma once

#include <stdexcept>
#include <string>

#include "base/error.h"

namespace limno {

// This error means that the engine refused one request, and can take the next.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// This error means that the engine has no way to do what was asked, which does not count as a failure.
class Unsupported : public EngineError {
 public:
  using EngineError::EngineError;
};

// This error means that a deadline passed while an engine was starting.
struct EngineTimeout : DeadlinePassed {
  explicit EngineTimeout(std::string words) : errorLogTail(std::move(words)) {}

  std::string errorLogTail;
};

}  // namespace limno
