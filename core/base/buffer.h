#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace limno {

// A Block is the raw memory of a Buffer. A large one has its own mapping, so it grows without a copy where
// the system allows, takes RAM only where it is written, and is given back at once.
struct Block {
  void* address = nullptr;
  size_t bytes = 0;

  // Keeps the first `kept` bytes. If `kept` is 0, the whole block is zeroed. Throws bad_alloc.
  void resize(size_t newBytes, size_t kept);
  void release() noexcept;
};

// A Buffer is a vector for arrays that may fill most of the memory: growing never holds two copies, and new
// items are not written until they are set.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  // The items start as zero.
  explicit Buffer(size_t size) : size_(size) { block_.resize(size * sizeof(T), 0); }
  Buffer(Buffer&& other) noexcept
      : block_(std::exchange(other.block_, {})), size_(std::exchange(other.size_, 0)) {}
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(block_, other.block_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Buffer() { block_.release(); }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return static_cast<T*>(block_.address); }
  const T* data() const { return static_cast<const T*>(block_.address); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& operator[](size_t index) { return data()[index]; }
  const T& operator[](size_t index) const { return data()[index]; }
  T& back() { return data()[size_ - 1]; }
  const T& back() const { return data()[size_ - 1]; }

  // Makes room for this many more items, and returns the address after the last item.
  T* roomFor(size_t more) {
    const size_t needed = (size_ + more) * sizeof(T);
    if (needed > block_.bytes) block_.resize(std::max(needed, 2 * block_.bytes), size_ * sizeof(T));
    return end();
  }

  // New items are not initialized.
  void resize(size_t size) {
    if (size > size_) roomFor(size - size_);
    size_ = size;
  }

  void add(T item) {
    *roomFor(1) = item;
    ++size_;
  }

  void append(std::span<const T> items) {
    if (items.empty()) return;
    std::memcpy(roomFor(items.size()), items.data(), items.size_bytes());
    size_ += items.size();
  }

  // Drops the items from `first` on that fail the test, without a branch that could be mispredicted.
  template <class Test>
  void keepIf(const Test& test, size_t first = 0) {
    T* next = data() + first;
    for (const T item : std::span(next, end())) {
      *next = item;
      next += test(item) ? 1 : 0;
    }
    size_ = static_cast<size_t>(next - data());
  }

 private:
  Block block_;
  size_t size_ = 0;
};

}  // namespace limno
