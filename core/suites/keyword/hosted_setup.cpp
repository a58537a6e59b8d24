#include "suites/keyword/hosted_setup.h"

#include "engines/engine.h"

namespace limno {

HostClient& HostedSetup::started() {
  return host_.running([this] {
    hasGraph_ = false;
    host_.start(context_, setup_);
  });
}

Timed<std::string> HostedSetup::import() {
  Timed<std::string> imported = started().import(stage_.source);
  hasGraph_ = true;
  return imported;
}

Timed<IndexReport> HostedSetup::index() {
  HostClient& host = started();
  if (!hasGraph_ && !engineOf(setup_).readsTables) import();
  return host.index(stage_.tablesFolder, stage_.radius);
}

HostClient& HostedSetup::withIndex() {
  return host_.running([this] { index(); });
}

}  // namespace limno
