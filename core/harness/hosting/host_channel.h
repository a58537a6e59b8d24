#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <string>

#include "base/child_process.h"
#include "base/paths.h"
#include "harness/plan/secrets.h"
#include "harness/suite.h"

namespace limno {

// This error means that the engine failed, sent an unreadable reply or took too long. It ends that
// measurement, not the run. The message holds no secret.
class HostFailure : public std::runtime_error {
 public:
  HostFailure(Status how, const std::string& message) : std::runtime_error(message), status(how) {}

  Status status;
};

template <class T>
struct Timed {
  double seconds;
  T result;
};

// A channel talks to a child process that holds one set-up at one scale and does the timing itself. Each call
// waits for its reply under the job's checkpoints, and may throw HostFailure.
class HostChannel {
 public:
  using Message = nlohmann::ordered_json;
  using Reader = std::function<void(const Message& reply)>;

  // Starts the set-up's engine for the plan's suite, and passes the reply to `readStart`.
  HostChannel(const SuiteContext& context, const Setup& setup, const Reader& readStart);
  HostChannel(const HostChannel&) = delete;
  HostChannel& operator=(const HostChannel&) = delete;
  ~HostChannel();

  // Returns false after a failure that the host can't go on from. The caller must then make a new channel.
  bool isUsable() const { return usable_; }
  // Returns the seconds that the engine may take to start, and to load.
  double loadTimeout() const { return loadTimeout_; }

  // Sends the request, and returns what `read` makes of the reply.
  template <class Read>
  auto ask(const Message& request, double timeout, const Read& read) {
    return askThrough(&HostChannel::exchange, request, timeout, read);
  }
  // This works like ask(), but the channel stays usable if the engine refuses the request or recovers from a
  // timeout. If the reply has the work's "seconds", those decide whether it took too long.
  template <class Read>
  auto askRecoverably(const Message& request, double timeout, const Read& read) {
    return askThrough(&HostChannel::exchangeRecoverably, request, timeout, read);
  }
  // Sends a request whose reply holds nothing, and waits for that reply.
  void tell(const Message& request, double timeout) {
    exchange(request, timeout, [](const Message&) {});
  }

  std::optional<uint64_t> peakMemory();
  HostFailure timedOut(double timeout, const std::string& errorLogTail = {}) const;

 private:
  template <class Exchange, class Read>
  auto askThrough(Exchange way, const Message& request, double timeout, const Read& read) {
    std::optional<std::invoke_result_t<Read, const Message&>> result;
    (this->*way)(request, timeout, [&](const Message& reply) { result.emplace(read(reply)); });
    return std::move(*result);
  }
  void exchange(const Message& request, double timeout, const Reader& read);
  void exchangeRecoverably(Message request, double timeout, const Reader& read);
  void leave();

  const Job& job_;
  bool inProcess_;
  double loadTimeout_;
  double shutdownSeconds_;
  Secrets secrets_;
  ScratchFolder folder_;
  ChildProcess child_;
  bool usable_ = true;
};

}  // namespace limno
