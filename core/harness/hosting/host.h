#pragma once

#include <nlohmann/json_fwd.hpp>

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "harness/engine.h"
#include "harness/plan/setup.h"

// The child process's side of a HostChannel. The protocol is internal, as both sides are the same build.
namespace limno {

// How long a host may take to stop its engine's processes and drop its schema, once its input has ended.
constexpr double kSecondsToLeave = 8;
// Longer, where tables must be taken out of a user's lake.
double secondsToLeave(const Setup& setup);

// What one suite has a host do. Each job ends at its request's timeout.
class HostService {
 public:
  using Message = nlohmann::ordered_json;

  HostService() = default;
  HostService(const HostService&) = delete;
  HostService& operator=(const HostService&) = delete;
  virtual ~HostService() = default;

  virtual Message start(const Setup& setup, const std::string& folder, const Job& job) = 0;
  // The other two may be called only after that.
  virtual Message handle(const Message& request, const Job& job) = 0;
  virtual Engine& engine() = 0;
};

// Answers each request line with a reply line, until there are no more or the job is canceled. It keeps
// `timeToLeave` at what its set-up needs.
void serveHost(const std::function<std::optional<std::string>()>& nextRequest,
               const std::function<void(const std::string&)>& reply, std::atomic<double>& timeToLeave,
               const Job& job);

nlohmann::ordered_json setupToJson(const Setup& setup);

}  // namespace limno
