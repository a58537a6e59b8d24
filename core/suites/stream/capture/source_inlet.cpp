#include "suites/stream/capture/source_inlet.h"

namespace limno {

bool SourceInlet::send(int /*partition*/, std::string_view /*key*/, std::string_view value, int64_t tag) {
  constexpr size_t kMostAtOnce = 200;
  messages_.append(tags_.empty() ? "[" : ",").append(value);
  tags_.push_back(tag);
  if (tags_.size() == kMostAtOnce) poll();
  return true;
}

void SourceInlet::poll() {
  if (tags_.empty()) return;
  source_.apply(position_, messages_ += ']', job_);
  position_ += tags_.size();
  for (const int64_t tag : tags_) delivered_(tag);
  messages_.clear();
  tags_.clear();
}

}  // namespace limno
