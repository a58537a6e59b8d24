#pragma once

#include <string_view>

#include "base/buffer.h"
#include "base/descriptor.h"
#include "search/graph/rows.h"

namespace limno {

// A LabelStore collects the nodes' labels. No search reads them, so beyond `mostInMemory` bytes they go to an
// unnamed temporary file, and take memory only when they are shown.
class LabelStore {
 public:
  explicit LabelStore(size_t mostInMemory = size_t{64} << 20U) : mostInMemory_(mostInMemory) {}

  void add(std::string_view label) {
    bytes_.append(label);
    offsets_.add(offsets_.back() + label.size());
    if (bytes_.size() > mostInMemory_) spill();
  }

  // Call this only once.
  Rows<char> finish();

 private:
  void spill();

  size_t mostInMemory_;
  Buffer<uint64_t> offsets_{1};
  Buffer<char> bytes_;  // those that are not in the file
  Descriptor file_;
};

}  // namespace limno
