#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace limno {

// An Inlet delivers a stream's messages to each partition once and in order, so their offsets count up from
// 0. Only one thread may use it at a time. Failures throw std::runtime_error.
class Inlet {
 public:
  // The listener is called with the tag of each message that has been accepted.
  using Listener = std::function<void(int64_t tag)>;
  using Opener = std::function<std::unique_ptr<Inlet>(Listener delivered)>;

  Inlet() = default;
  Inlet(const Inlet&) = delete;
  Inlet& operator=(const Inlet&) = delete;
  virtual ~Inlet() = default;

  // Returns false, without sending, while too many messages are on their way.
  virtual bool send(int partition, std::string_view key, std::string_view value, int64_t tag) = 0;
  // Moves messages on, and throws once one has failed.
  virtual void poll() = 0;
  virtual bool isIdle() const = 0;
};

// An Outlet gives a system's reports, from the first one on.
class Outlet {
 public:
  Outlet() = default;
  Outlet(const Outlet&) = delete;
  Outlet& operator=(const Outlet&) = delete;
  virtual ~Outlet() = default;

  // Returns nothing if no report comes in that time.
  virtual std::optional<std::string> receive(int milliseconds) = 0;
  // Call this while the job is down, as it may have been killed in the middle of a report.
  virtual void dropUnfinishedReport() {}
};

}  // namespace limno
