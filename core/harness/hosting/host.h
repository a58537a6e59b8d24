#pragma once

#include <nlohmann/json_fwd.hpp>

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "harness/engine.h"
#include "harness/plan/setup.h"

// A host is the child process behind a HostChannel. The protocol is internal: both sides are the same build.
namespace limno {

// Once its input has ended, a host may take this long to stop its engine's processes and drop its schema.
constexpr double kShutdownSeconds = 8;
// Returns kShutdownSeconds, or longer if the host must remove tables from a user's lake.
double shutdownSecondsOf(const Setup& setup);

// A service handles one suite's requests in a host. Each job ends at its request's timeout.
class HostService {
 public:
  using Message = nlohmann::ordered_json;

  HostService() = default;
  HostService(const HostService&) = delete;
  HostService& operator=(const HostService&) = delete;
  virtual ~HostService() = default;

  // The reply must have the engine's "version", from which the HostChannel removes any secret.
  virtual Message start(const Setup& setup, const std::string& folder, const Job& job) = 0;
  // These two may be called only after start().
  virtual Message handle(const Message& request, const Job& job) = 0;
  virtual Engine& engine() = 0;
};

// Answers each request line with a reply line, until there are no more or the job is canceled. It sets
// `shutdownTimeout` to the seconds that its set-up needs to shut down.
void serveHost(const std::function<std::optional<std::string>()>& nextRequest,
               const std::function<void(const std::string&)>& reply, std::atomic<double>& shutdownTimeout,
               const Job& job);

nlohmann::ordered_json setupToJson(const Setup& setup);

}  // namespace limno
