#include "harness/hosting/host_channel.h"

#include "base/error.h"
#include "base/json.h"
#include "base/units.h"
#include "harness/driver.h"
#include "harness/hosting/host.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<std::string> withThreads(std::vector<std::string> command, const Setup& setup) {
  command.insert(command.end(), {"--threads", std::to_string(setup.threads.value_or(0))});
  return command;
}

std::string newFolderIn(const std::string& parent) {
  makeFolders(parent);
  return makeTemporaryFolder(parent);
}

}  // namespace

HostChannel::HostChannel(const SuiteContext& context, const Setup& setup, const Reader& readStart)
    : job_(context.job),
      inProcess_(driverOf(setup).isInProcess()),
      loadTimeout_(loadTimeoutOf(context.plan, driverOf(setup).secondsToLoad)),
      shutdownSeconds_(shutdownSecondsOf(setup)),
      secrets_(setup),
      folder_(newFolderIn(context.scratchFolder)),
      child_(withThreads(context.hostCommand, setup)) {
  try {
    exchange({{"op", "start"},
              {"suite", context.plan.suite},
              {"setup", setupToJson(runnableSetup(setup))},
              {"folder", folder_.path()}},
             loadTimeout_, [&](Json reply) {
               reply["version"] = secrets_.hiddenIn(reply.at("version"));
               readStart(reply);
             });
  } catch (...) {
    leave();
    throw;
  }
}

HostChannel::~HostChannel() {
  leave();
}

// An in-process engine leaves nothing behind when it is killed, so Cancel need not wait for it.
void HostChannel::leave() {
  if (!inProcess_) child_.waitForEnd(shutdownSeconds_);
}

void HostChannel::exchange(const Json& request, double timeout, const Reader& read) {
  // The child's clock decides on a timeout. The grace only lets it stop its engine and send the reply.
  const double grace = inProcess_ ? 0.5 : kShutdownSeconds;
  Json timed = request;
  timed["timeout"] = timeout;
  usable_ = false;
  child_.writeLine(jsonText(timed));
  std::optional<std::string> line;
  try {
    line = child_.readLine(job_.withDeadline(timeout + grace));
  } catch (const DeadlinePassed&) {
    throw timedOut(request.value("query_timeout", timeout));
  }
  if (!line) throw HostFailure(Status::Failed, secrets_.hiddenIn(child_.describeEnd()));
  try {
    const Json reply = Json::parse(*line);
    const std::string failure = reply.value("failure", "");
    usable_ = failure.empty() ||
              (request.contains("recoverable") &&
               (failure == "refused" || failure == "unsupported" || reply.contains("recovered")));
    if (failure == "timeout") throw timedOut(request.value("query_timeout", timeout), reply.at("message"));
    if (!failure.empty())
      throw HostFailure(failure == "unsupported" ? Status::Unsupported : Status::Failed,
                        shortened(secrets_.hiddenIn(reply.at("message")), 2500));
    read(reply);
  } catch (const Json::exception&) {
    usable_ = false;
    throw HostFailure(Status::Failed,
                      phrase("the engine's reply can't be read: '{}'", excerpt(secrets_.hiddenIn(*line))));
  }
}

void HostChannel::exchangeRecoverably(Json request, double timeout, const Reader& read) {
  constexpr double kTimeForABatch = 0.05;
  request.update({{"recoverable", true}, {"query_timeout", timeout}});
  exchange(request, timeout + kTimeForABatch, [&](const Json& reply) {
    if (reply.value("seconds", 0.0) > timeout) throw timedOut(timeout);
    read(reply);
  });
}

std::optional<uint64_t> HostChannel::peakMemory() {
  return ask({{"op", "memory"}}, loadTimeout_,
             [](const Json& reply) { return optionalFromJson<uint64_t>(reply.at("bytes")); });
}

HostFailure HostChannel::timedOut(double timeout, const std::string& errorLogTail) const {
  const std::string message = phrase("no answer within {}", formatSeconds(timeout));
  return {Status::Timeout, errorLogTail.empty() ? message
                                                : phrase("{}; its last error output: {}", message,
                                                         secrets_.hiddenIn(errorLogTail))};
}

}  // namespace limno
