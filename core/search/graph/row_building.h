#pragma once

#include <cstdint>
#include <span>

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/rows.h"

// These steps turn what a GraphBuilder has collected into rows.
namespace limno {

struct OpenRows {
  Buffer<uint64_t> offsets;  // one more than there are rows
  Buffer<uint32_t> values;

  std::span<uint32_t> operator[](size_t row) {
    return {values.data() + offsets[row], values.data() + offsets[row + 1]};
  }
  Rows<uint32_t> close() { return makeRows(std::move(offsets), std::move(values)); }
};

// The numbers must be below 2^31.
void sortRow(std::span<uint32_t> row);

struct Link {
  uint32_t first;
  uint32_t second;
};

// Returns, for each node, the nodes that it is linked to, sorted and without repeats.
Rows<uint32_t> rowsOfLinks(Buffer<Link> links, size_t nodes, const Job& job);

// Returns, for each value below `values`, the rows that have it, sorted, with one entry for each occurrence.
Rows<uint32_t> invert(const Rows<uint32_t>& rows, size_t values, const Job& job);

}  // namespace limno
