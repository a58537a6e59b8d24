#include "suites/stream/capture/capture_log.h"

namespace limno {

void CaptureLog::add(CaptureMessage capture) {
  const uint64_t end = capture.firstEvent + capture.commitTimes.size();
  if (byEnd_.empty() || end > byEnd_.rbegin()->first) byEnd_[end] = std::move(capture);
}

std::optional<Captured> CaptureLog::find(uint64_t event) const {
  const auto found = byEnd_.upper_bound(event);
  if (found == byEnd_.end() || event < found->second.firstEvent) return {};
  const CaptureMessage& capture = found->second;
  return Captured{capture.commitTimes[event - capture.firstEvent], capture.time};
}

void CaptureLog::forgetBefore(uint64_t event) {
  byEnd_.erase(byEnd_.begin(), byEnd_.upper_bound(event));
}

}  // namespace limno
