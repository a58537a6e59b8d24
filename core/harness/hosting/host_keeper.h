#pragma once

#include <exception>
#include <optional>
#include <utility>

#include "harness/hosting/host_channel.h"

namespace limno {

// Holds one set-up's HostChannel, or what wraps it, and has another take the place of one that is lost.
template <class Host>
class HostKeeper {
 public:
  bool isRunning() const { return host_ && host_->isUsable(); }
  // Only after start().
  Host* operator->() { return &*host_; }
  const Host* operator->() const { return &*host_; }

  // The one before has ended first.
  template <class... Arguments>
  Host& start(Arguments&&... arguments) {
    return host_.emplace(std::forward<Arguments>(arguments)...);
  }
  void stop() { host_.reset(); }

  // Unless one is running, `restore` must start one and bring it to where it is needed. Once that has thrown
  // a HostFailure, every later call fails at once in the same way.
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
