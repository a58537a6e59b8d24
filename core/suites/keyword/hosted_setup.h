#pragma once

#include <optional>

#include "suites/keyword/host_client.h"
#include "suites/keyword/stage.h"

namespace limno {

// One set-up at one scale, in a child process. After a child is lost, a new one is brought to where it was,
// untimed. If that fails too, every later call fails at once in the same way.
class HostedSetup {
 public:
  HostedSetup(const SuiteContext& context, const Setup& setup, const Stage& stage)
      : context_(context), setup_(setup), stage_(stage) {}

  HostClient& started();
  Timed<std::string> import();
  Timed<IndexReport> index();
  HostClient& withIndex();
  bool isRunning() const { return host_ && host_->isSound(); }
  void stopIfUnsound() {
    if (!isRunning()) host_.reset();
  }

 private:
  const SuiteContext& context_;
  const Setup& setup_;
  const Stage& stage_;
  std::optional<HostClient> host_;
  bool hasGraph_ = false;
  bool hasIndex_ = false;
  std::exception_ptr lost_;
};

}  // namespace limno
