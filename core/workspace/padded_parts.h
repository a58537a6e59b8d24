#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/atomic_file.h"
#include "base/mapped_file.h"
#include "search/graph/rows.h"

// A dataset's file and its index pad each part to 8 bytes, so that an array can be used where it is mapped.
namespace limno {

constexpr size_t paddingAfter(size_t bytes) {
  constexpr size_t kAlignment = 8;
  return (kAlignment - bytes % kAlignment) % kAlignment;
}

inline void writePadded(AtomicFile& file, std::string_view part) {
  file.write(part);
  file.write(std::string(paddingAfter(part.size()), '\0'));
}

// Removes a part and its padding from the front of `rest`. Returns nothing if that is too short.
inline std::optional<std::string_view> takePadded(std::string_view& rest, uint64_t bytes) {
  if (bytes > rest.size() || paddingAfter(bytes) > rest.size() - bytes) return std::nullopt;
  const std::string_view part = rest.substr(0, bytes);
  rest.remove_prefix(bytes + paddingAfter(bytes));
  return part;
}

template <class T>
SharedArray<T> arrayIn(std::string_view part, const std::shared_ptr<const MappedFile>& file) {
  return SharedArray<T>({reinterpret_cast<const T*>(part.data()), part.size() / sizeof(T)}, file);
}

}  // namespace limno
