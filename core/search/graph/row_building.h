#pragma once

#include <cstdint>
#include <span>

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/rows.h"

// The steps that turn what a GraphBuilder has collected into rows.
namespace limno {

struct OpenRows {
  Buffer<uint64_t> offsets;  // one more than there are rows
  Buffer<uint32_t> values;

  std::span<uint32_t> operator[](size_t row) {
    return {values.data() + offsets[row], values.data() + offsets[row + 1]};
  }
  Rows<uint32_t> close() { return makeRows(std::move(offsets), std::move(values)); }
};

// Of numbers below 2^31.
void sortRow(std::span<uint32_t> row);

struct Link {
  uint32_t first;
  uint32_t second;
};

// For each node, the others that it is linked to, sorted and each once.
Rows<uint32_t> rowsOfLinks(Buffer<Link> links, size_t nodes, const Job& job);

// For each value below `values`, the rows that have it, sorted and once for each time.
Rows<uint32_t> invert(const Rows<uint32_t>& rows, size_t values, const Job& job);

}  // namespace limno
