#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/job.h"
#include "harness/engine_error.h"

namespace limno {

// An engine is a system that a driver has started. Each capability derives from this class and names itself
// in a constant `kCapability`. The destructor removes all that the engine has made. After any exception but
// an EngineError, only recover() may be called.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  // Stops the work that a deadline or Cancel cut short. Returns true if the engine can go on.
  virtual bool recover(const Job& /*job*/) { return false; }
  // Returns the peak memory of the processes that hold the data, or nothing if Limno can't see them.
  virtual std::optional<uint64_t> peakMemory() const { return std::nullopt; }
  // Returns the end of the engine's error output, which explains a failure.
  virtual std::string errorLogTail() { return {}; }
};

}  // namespace limno
