#include "suites/keyword/hosted_keywords.h"

#include "harness/driver.h"

namespace limno {

HostClient& HostedKeywords::started() {
  return host_.running([this] {
    hasGraph_ = false;
    host_.start(context_, setup_);
  });
}

Timed<std::string> HostedKeywords::import() {
  Timed<std::string> imported = started().import(stage_.source);
  hasGraph_ = true;
  return imported;
}

Timed<IndexReport> HostedKeywords::index() {
  HostClient& host = started();
  if (!hasGraph_ && !driverOf(setup_).readsTables) import();
  return host.index(stage_.tablesFolder, stage_.radius);
}

HostClient& HostedKeywords::withIndex() {
  return host_.running([this] { index(); });
}

}  // namespace limno
