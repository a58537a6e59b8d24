#include "suites/hosting/attempt.h"

#include "base/error.h"
#include "suites/hosting/host_channel.h"

namespace limno {

bool attempt(Sample& sample, Recorder& recorder, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Canceled&) {
    sample.status = Status::Canceled;
    sample.value.reset();
    recorder.add(sample);
    throw;
  } catch (const HostFailure& failure) {
    sample.status = failure.status;
    sample.detail = failure.what();
    return false;
  }
}

}  // namespace limno
