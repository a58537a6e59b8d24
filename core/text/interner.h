#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#include "base/buffer.h"
#include "base/hash.h"

namespace limno {

// A TextKey is twelve bytes that stand for a text. A short text fits in them, so a look-up need not read it
// again. For a long text they hold a hash.
class TextKey {
 public:
  TextKey() = default;

  explicit TextKey(std::string_view text)
      : tail_(static_cast<uint32_t>(std::min(text.size(), kLong)) << 24U) {
    const size_t size = text.size();
    // Loads that overlap cover any length without a loop.
    if (size >= kLong) {
      head_ = hashBytes(text);
    } else if (size >= 8) {
      head_ = load<uint64_t>(text, 0);
      tail_ |= static_cast<uint32_t>(uint64_t{load<uint32_t>(text, size - 4)} >> 8 * (kLong - size));
    } else if (size >= 4) {
      head_ = uint64_t{load<uint32_t>(text, size - 4)} << 8 * (size - 4) | load<uint32_t>(text, 0);
    } else if (size > 0) {
      const auto byteAt = [&](size_t at) { return uint64_t{load<uint8_t>(text, at)} << 8 * at; };
      head_ = byteAt(0) | byteAt(size / 2) | byteAt(size - 1);
    }
  }

  // This many bytes must be readable from the start of a padded text.
  static constexpr size_t kPadding = 12;

  // Returns the same key as the constructor, but with no branch on a short text's length.
  static TextKey ofPadded(std::string_view text) {
    static constexpr auto kMasks = [] {
      std::array<std::pair<uint64_t, uint32_t>, kLong> masks{};
      for (size_t size = 1; size < kLong; ++size)
        masks[size] = {~uint64_t{0} >> 8 * (8 - std::min<size_t>(size, 8)),
                       size > 8 ? ~0U >> 8 * (kLong - size) : 0};
      return masks;
    }();
    if (text.size() >= kLong) return TextKey(text);
    TextKey key;
    key.head_ = load<uint64_t>(text, 0) & kMasks[text.size()].first;
    key.tail_ = (load<uint32_t>(text, 8) & kMasks[text.size()].second) | static_cast<uint32_t>(text.size())
                                                                             << 24U;
    return key;
  }

  // Returns whether the key holds the whole text, in which case equal keys mean equal texts.
  bool isWhole() const { return tail_ >> 24U < kLong; }
  // Only the high bits are well mixed.
  uint64_t hash() const { return (head_ ^ head_ >> 29U ^ uint64_t{tail_} << 20U) * 0x9E3779B97F4A7C15U; }
  bool operator==(const TextKey& other) const { return ((head_ ^ other.head_) | (tail_ ^ other.tail_)) == 0; }

 private:
  static constexpr size_t kLong = 12;

  template <class T>
  static T load(std::string_view text, size_t at) {
    T value;
    std::memcpy(&value, text.data() + at, sizeof value);
    return value;
  }

  // This field is packed, so that a key and an id fill sixteen bytes.
  [[gnu::packed, gnu::aligned(4)]] uint64_t head_ = 0;
  uint32_t tail_ = 0;
};

// Numbers different strings 0, 1, 2… as they first appear. It is not thread-safe. It has its own hash table,
// because an import waits mostly for these look-ups and no library's table can prefetch.
class Interner {
 public:
  struct Interned {
    uint32_t id;
    bool isNew;
  };

  Interned intern(std::string_view text) { return intern(text, TextKey(text)); }
  Interned intern(std::string_view text, TextKey key) {
    const Slot& slot = slots_[placeOf(key)];
    if (slot.key == key && key.isWhole() && slot.idPlusOne != 0) return {slot.idPlusOne - 1, false};
    return findOrAdd(text, key);
  }

  // Call this a few look-ups before the one for this key.
  void prefetch(TextKey key) const { __builtin_prefetch(&slots_[placeOf(key)]); }

  uint32_t size() const { return static_cast<uint32_t>(offsets_.size() - 1); }
  // The text is valid until the next intern().
  std::string_view operator[](uint32_t id) const {
    return {bytes_.data() + offsets_[id], offsets_[id + 1] - offsets_[id]};
  }

 private:
  struct Slot {
    TextKey key;
    uint32_t idPlusOne;
  };

  size_t placeOf(TextKey key) const { return key.hash() >> shift_; }
  size_t next(size_t place) const { return (place + 1) & (slots_.size() - 1); }
  Interned findOrAdd(std::string_view text, TextKey key);
  void grow();

  Buffer<Slot> slots_{16};  // a power of two
  unsigned shift_ = 60;     // leaves as many bits of a hash as number a slot
  Buffer<char> bytes_;
  Buffer<uint64_t> offsets_{1};
};

}  // namespace limno
