#pragma once

#include <exception>
#include <optional>
#include <utility>

#include "harness/hosting/host_channel.h"

namespace limno {

// A keeper holds one set-up's HostChannel, or a wrapper of it, and replaces a host that is lost.
template <class Host>
class HostKeeper {
 public:
  bool isRunning() const { return host_ && host_->isUsable(); }
  // These two may be used only after start().
  Host* operator->() { return &*host_; }
  const Host* operator->() const { return &*host_; }

  // Any previous host ends before the new one starts.
  template <class... Arguments>
  Host& start(Arguments&&... arguments) {
    return host_.emplace(std::forward<Arguments>(arguments)...);
  }
  void stop() { host_.reset(); }

  // If no host is running, this calls `restore`, which must start one and bring it to the state needed. Once
  // `restore` has thrown a HostFailure, every later call throws the same one at once.
  template <class Restore>
  Host& running(const Restore& restore) {
    if (lost_) std::rethrow_exception(lost_);
    try {
      if (!isRunning()) restore();
    } catch (const HostFailure&) {
      lost_ = std::current_exception();
      throw;
    }
    return *host_;
  }

 private:
  std::optional<Host> host_;
  std::exception_ptr lost_;
};

}  // namespace limno
