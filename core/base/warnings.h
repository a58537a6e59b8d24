#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/error.h"

namespace limno {

// Counts all problems with one cause, and remembers where the first was.
struct Warning {
  std::string cause;
  uint64_t count = 0;
  Place first;

  std::string text() const;
};

// Groups warnings by cause. It is not thread-safe.
class Warnings {
 public:
  // When strict, a warning is thrown as an InputError.
  explicit Warnings(bool strict = false) : strict_(strict) {}

  void add(const std::string& cause, const Place& place);
  const std::vector<Warning>& all() const { return all_; }

 private:
  bool strict_;
  std::vector<Warning> all_;
};

}  // namespace limno
