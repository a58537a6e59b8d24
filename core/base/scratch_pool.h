#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace limno {

// Lends out working memory that is too large to allocate for each piece of parallel work. Thread-safe.
template <class T>
class ScratchPool {
 public:
  explicit ScratchPool(std::function<T()> make) : make_(std::move(make)) {}

  // Calls work(T&). If that throws, the item is dropped, as it may be half updated.
  template <class Work>
  void lend(const Work& work) {
    std::unique_ptr<T> item = take();
    work(*item);
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(item));
  }

 private:
  std::unique_ptr<T> take() {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
      lock.unlock();
      return std::make_unique<T>(make_());
    }
    std::unique_ptr<T> item = std::move(idle_.back());
    idle_.pop_back();
    return item;
  }

  std::function<T()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<T>> idle_;
};

}  // namespace limno
