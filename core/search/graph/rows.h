#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "base/buffer.h"
#include "base/mapped_file.h"

namespace limno {

// A SharedArray never changes and is cheap to copy. It lives in a buffer of its own or in a mapped file.
template <class T>
class SharedArray {
 public:
  SharedArray() = default;
  explicit SharedArray(Buffer<T> items)
      : owned_(std::make_shared<const Buffer<T>>(std::move(items))), items_(*owned_) {}

  SharedArray(std::span<const T> items, std::shared_ptr<const MappedFile> file)
      : file_(std::move(file)), items_(items) {}

  size_t size() const { return items_.size(); }
  const T& operator[](size_t index) const { return items_[index]; }
  std::span<const T> span() const { return items_; }
  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(items_.data()), items_.size_bytes()};
  }

  // Lets a mapped file free the memory of a part of bytes() that won't be read again soon.
  void release(std::string_view part) const {
    if (file_) file_->release(part);
  }

 private:
  std::shared_ptr<const Buffer<T>> owned_;
  std::shared_ptr<const MappedFile> file_;
  std::span<const T> items_;
};

// Rows stores rows of different lengths in one array (compressed sparse rows).
template <class T>
struct Rows {
  SharedArray<uint64_t> offsets{Buffer<uint64_t>(1)};  // one more than there are rows
  SharedArray<T> values;

  size_t size() const { return offsets.size() - 1; }

  // Starts to load the rows that a walk over `rows` will soon need, given that it has come to `place`.
  void prefetch(std::span<const uint32_t> rows, size_t place) const {
    constexpr size_t kAhead = 6;
    if (place + 2 * kAhead >= rows.size()) return;
    __builtin_prefetch(&offsets[rows[place + 2 * kAhead]]);
    __builtin_prefetch(values.span().data() + offsets[rows[place + kAhead]]);
  }

  std::span<const T> operator[](size_t row) const {
    return values.span().subspan(offsets[row], offsets[row + 1] - offsets[row]);
  }
};

template <class T>
Rows<T> makeRows(Buffer<uint64_t> offsets, Buffer<T> values) {
  return {SharedArray<uint64_t>(std::move(offsets)), SharedArray<T>(std::move(values))};
}

inline std::string_view textAt(const Rows<char>& rows, size_t row) {
  return {rows[row].data(), rows[row].size()};
}

// Calls visit(value, repeats) for each different value of a sorted row.
template <class T, class Visit>
void forEachDistinct(std::span<const T> row, const Visit& visit) {
  for (size_t begin = 0, end = 0; begin < row.size(); begin = end) {
    while (end < row.size() && row[end] == row[begin]) ++end;
    visit(row[begin], static_cast<uint32_t>(end - begin));
  }
}

}  // namespace limno
