#include "suites/stream/recovery/failure_injector.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "suites/stream/metrics.h"

namespace limno {

FailureInjector::FailureInjector(const StreamPass& pass, Outlet& reports) : pass_(pass), reports_(reports) {
  if (pass.blank.phase != Phase::Measured) return;
  const FailureConfig& config = pass.plan.config<StreamConfig>().failures;
  // The broker comes first within one second, as it need not wait for a job to start.
  for (const size_t second : config.brokerRestarts)
    planned_.push_back({kBrokerFailure, static_cast<double>(second)});
  for (const size_t second : config.jobKills) planned_.push_back({kJobFailure, static_cast<double>(second)});
  std::ranges::stable_sort(planned_, {}, &Failure::plannedSecond);
}

std::optional<Failure> FailureInjector::injectIfDue(double elapsedSeconds) {
  if (planned_.empty() || elapsedSeconds < planned_.front().plannedSecond || isJobStarting()) return {};
  Failure failure = planned_.front();
  planned_.pop_front();
  if (failure.victim == kBrokerFailure) {
    failure.time = nowMicros();
    pass_.brokers->restart();
    return failure;
  }
  pass_.host.call<&StreamEngine::kill>({pass_.plan.timeout});
  failure.time = nowMicros();
  reports_.dropUnfinishedReport();
  starting_ = std::async(std::launch::async,
                         [&host = pass_.host] { host.call<&StreamEngine::resume>(host.forLoading()); });
  return failure;
}

void FailureInjector::warnOfLeftovers() const {
  for (const Failure& failure : planned_)
    pass_.recorder.warn(
        phrase("the failure at {} s was left out, as {} was still starting when the stream ended",
               formatNumber(failure.plannedSecond), pass_.blank.setup));
}

bool FailureInjector::isJobStarting() {
  if (starting_.valid() && starting_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    starting_.get();
  return starting_.valid();
}

}  // namespace limno
