#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/descriptor.h"

namespace limno {

// Maps a whole file into memory, read-only. Throws InputError if it can't be opened.
class MappedFile {
 public:
  explicit MappedFile(const std::string& path);
  // The name is used only in error messages.
  MappedFile(const Descriptor& file, const std::string& name);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return {static_cast<const char*>(address_), size_}; }
  // Returns when the file was last written before it was mapped, in nanoseconds since 1970.
  int64_t changed() const { return changed_; }

  // Gives back the memory that reading a part of the bytes has taken. They can still be read.
  void release(std::string_view part) const;

 private:
  void* address_ = nullptr;
  size_t size_ = 0;
  int64_t changed_ = 0;
};

}  // namespace limno
