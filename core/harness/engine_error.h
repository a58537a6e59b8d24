#pragma once

#include <stdexcept>
#include <string>

#include "base/error.h"

namespace limno {

// The engine turned one request down, and can take the next.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// It has no way to do this, which is no fault.
class Unsupported : public EngineError {
 public:
  using EngineError::EngineError;
};

// A deadline that passed while an engine was starting.
struct EngineTimeout : DeadlinePassed {
  explicit EngineTimeout(std::string words) : errorLogTail(std::move(words)) {}

  std::string errorLogTail;
};

}  // namespace limno
