#include "suites/keyword/hosted_setup.h"

#include "engines/engine.h"

namespace limno {

HostClient& HostedSetup::started() {
  if (lost_) std::rethrow_exception(lost_);
  if (isRunning()) return *host_;
  hasGraph_ = hasIndex_ = false;
  return host_.emplace(context_, setup_);
}

Timed<std::string> HostedSetup::import() {
  Timed<std::string> imported = started().import(stage_.source);
  hasGraph_ = true;
  return imported;
}

Timed<IndexReport> HostedSetup::index() {
  HostClient& host = started();
  if (!hasGraph_ && !engineOf(setup_).readsTables) import();
  Timed<IndexReport> indexed = host.index(stage_.tablesFolder, stage_.radius);
  hasIndex_ = true;
  return indexed;
}

HostClient& HostedSetup::withIndex() {
  try {
    if (!isRunning() || !hasIndex_) index();
    return *host_;
  } catch (const HostFailure&) {
    lost_ = std::current_exception();
    throw;
  }
}

}  // namespace limno
