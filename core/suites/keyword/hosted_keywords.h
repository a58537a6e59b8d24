#pragma once

#include "harness/hosting/host_keeper.h"
#include "suites/keyword/host_client.h"
#include "suites/keyword/stage.h"

namespace limno {

// HostedKeywords runs one set-up at one scale in a child process. If the child is lost, a new one is brought
// to the same state, untimed. If that fails too, every later call fails at once in the same way.
class HostedKeywords {
 public:
  HostedKeywords(const SuiteContext& context, const Setup& setup, const Stage& stage)
      : context_(context), setup_(setup), stage_(stage) {}

  HostClient& started();
  Timed<std::string> import();
  Timed<IndexReport> index();
  // Call this only after index() has succeeded.
  HostClient& withIndex();
  bool isRunning() const { return host_.isRunning(); }
  void stopIfLost() {
    if (!isRunning()) host_.stop();
  }

 private:
  const SuiteContext& context_;
  const Setup& setup_;
  const Stage& stage_;
  HostKeeper<HostClient> host_;
  bool hasGraph_ = false;
};

}  // namespace limno
