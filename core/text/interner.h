#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "base/hash.h"

namespace limno {

// Numbers different strings 0, 1, 2… as they first appear. Not thread-safe.
class Interner {
 public:
  struct Interned {
    uint32_t id;
    bool isNew;
  };

  Interner();
  Interner(const Interner&) = delete;
  Interner& operator=(const Interner&) = delete;
  ~Interner();

  static uint32_t hash(std::string_view text) { return static_cast<uint32_t>(hashBytes(text)); }

  Interned intern(std::string_view text) { return intern(text, hash(text)); }
  Interned intern(std::string_view text, uint32_t textHash);

  uint32_t size() const;
  // Valid until the next intern().
  std::string_view operator[](uint32_t id) const;

 private:
  struct Table;
  std::unique_ptr<Table> table_;
};

}  // namespace limno
