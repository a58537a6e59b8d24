#include "harness/hosting/host.h"

#include "base/clock.h"
#include "base/json.h"
#include "base/parallel.h"
#include "harness/engine_error.h"
#include "harness/plan/setup_keys.h"
#include "harness/suite.h"

namespace limno {
namespace {

Setup setupFromJson(const Json& json) {
  return {json.at(0), json.at(1), json.at(2).get<int>(),
          json.at(3), json.at(4), json.at(5),
          json.at(6), json.at(7), json.at(8),
          json.at(9), json.at(10)};
}

class Host {
 public:
  Host(std::atomic<double>& shutdownTimeout, const Job& job) : shutdownTimeout_(shutdownTimeout), job_(job) {}

  Json handle(const Json& request) {
    try {
      return dispatch(request, job_.withDeadline(request.at("timeout")));
    } catch (const Canceled&) {
      throw;
    } catch (const Unsupported& error) {
      return {{"failure", "unsupported"}, {"message", error.what()}};
    } catch (const EngineError& error) {
      return {{"failure", "refused"}, {"message", error.what()}};
    } catch (const EngineTimeout& timeout) {
      return {{"failure", "timeout"}, {"message", timeout.errorLogTail}};
    } catch (const DeadlinePassed&) {
      if (recovers()) return {{"failure", "timeout"}, {"message", ""}, {"recovered", true}};
      return {{"failure", "timeout"}, {"message", errorLogTail()}};
    } catch (const std::exception& error) {
      const std::string words = errorLogTail();
      const std::string message = error.what();
      return {{"failure", "broken"},
              {"message",
               message.ends_with(words) ? message : phrase("{}; its last error output: {}", message, words)}};
    }
  }

 private:
  Json dispatch(const Json& request, const Job& job) {
    if (service_ && request.at("op") == "memory")
      return {{"bytes", jsonOrNull(service_->engine().peakMemory())}};
    if (service_) return service_->handle(request, job);
    const Setup setup = setupFromJson(request.at("setup"));
    shutdownTimeout_ = shutdownSecondsOf(setup);
    std::unique_ptr<HostService> service =
        findSuite(request.at("suite").get<std::string>()).makeService(job_);
    Json reply = service->start(setup, request.at("folder"), job);
    service_ = std::move(service);
    return reply;
  }

  bool recovers() {
    try {
      return service_ && service_->engine().recover(job_.withDeadline(kShutdownSeconds - 2));
    } catch (const std::exception&) {
      return false;
    }
  }

  std::string errorLogTail() { return service_ ? service_->engine().errorLogTail() : ""; }

  std::atomic<double>& shutdownTimeout_;
  const Job& job_;
  std::unique_ptr<HostService> service_;  // once it has started
};

}  // namespace

double shutdownSecondsOf(const Setup& setup) {
  return kShutdownSeconds + (worksInUsersLake(setup) ? kSecondsToTidyLake : 0);
}

void serveHost(const std::function<std::optional<std::string>()>& nextRequest,
               const std::function<void(const std::string&)>& reply, std::atomic<double>& shutdownTimeout,
               const Job& job) {
  // Starting the threads is start-up, and so is kept out of the first measurement.
  parallelFor(availableThreads(), 1, [](size_t, size_t) { sleepSeconds(0.002); });
  Host host(shutdownTimeout, job);
  while (const std::optional<std::string> request = nextRequest())
    reply(jsonText(host.handle(Json::parse(*request))));
}

Json setupToJson(const Setup& setup) {
  return Json::array({setup.name, setup.engine, *setup.threads, setup.version, setup.sql, setup.connection,
                      setup.command, setup.workingFolder, setup.settings, setup.options, setup.environment});
}

}  // namespace limno
