#pragma once

#include <string_view>
#include <utility>

namespace limno {

// Owns a POSIX file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool isOpen() const { return number_ >= 0; }
  // Returns false on failure, with errno set.
  bool writeAll(std::string_view bytes) const;

 private:
  int number_ = -1;
};

}  // namespace limno
