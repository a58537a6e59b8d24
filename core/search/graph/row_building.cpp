#include "search/graph/row_building.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <utility>
#include <vector>

#include "base/parallel.h"
#include "search/graph/counting_sort.h"

namespace limno {
namespace {

constexpr size_t kRowsATask = 4096;
constexpr size_t kLongestCounted = 64;

// Each value's position is the number of smaller values. That is quadratic, but it vectorizes and has no
// branch that a processor could mispredict.
void sortByCounting(std::span<uint32_t> row) {
  using Lanes = int32_t __attribute__((vector_size(16)));
  constexpr size_t kAtOnce = 16;
  std::array<int32_t, kLongestCounted + kAtOnce> values;
  std::array<int32_t, kLongestCounted> positions;
  std::fill_n(std::ranges::copy(row, values.begin()).out, kAtOnce, 0);
  for (size_t first = 0; first < row.size(); first += kAtOnce) {
    std::array<Lanes, kAtOnce * sizeof(int32_t) / sizeof(Lanes)> own;
    std::memcpy(own.data(), &values[first], sizeof own);
    decltype(own) smaller{};
    for (const int32_t other : std::span(values).first(row.size())) {
      for (size_t i = 0; i < own.size(); ++i) smaller[i] -= other < own[i];
    }
    std::memcpy(&positions[first], smaller.data(), sizeof smaller);
  }
  // Equal values have the same position, and so leave gaps after it.
  std::ranges::fill(row, 0);
  for (size_t i = 0; i < row.size(); ++i) row[positions[i]] = static_cast<uint32_t>(values[i]);
  uint32_t latest = 0;
  for (uint32_t& value : row) value = latest = std::max(latest, value);
}

void dropRepeats(OpenRows& rows) {
  uint64_t kept = 0;
  uint64_t at = 0;
  for (size_t row = 1; row < rows.offsets.size(); ++row) {
    for (const uint64_t rowStart = kept; at < rows.offsets[row]; ++at) {
      if (kept == rowStart || rows.values[kept - 1] != rows.values[at]) rows.values[kept++] = rows.values[at];
    }
    rows.offsets[row] = kept;
  }
  rows.values.resize(kept);
}

}  // namespace

void sortRow(std::span<uint32_t> row) {
  if (std::ranges::is_sorted(row)) return;
  if (row.size() <= kLongestCounted) return sortByCounting(row);
  std::ranges::sort(row);
}

Rows<uint32_t> rowsOfLinks(Buffer<Link> links, size_t nodes, const Job& job) {
  const auto forEachLink = [&](const auto& visit) {
    for (size_t i = 0; i < links.size(); ++i) {
      if (i % (1U << 20U) == 0) job.checkpoint();
      visit(links[i].first, links[i].second);
      visit(links[i].second, links[i].first);
    }
  };
  OpenRows rows;
  countingSort(nodes, forEachLink, rows.offsets, rows.values);
  links = {};
  parallelFor(nodes, kRowsATask, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t row = begin; row < end; ++row) sortRow(rows[row]);
  });
  dropRepeats(rows);
  return rows.close();
}

Rows<uint32_t> invert(const Rows<uint32_t>& rows, size_t values, const Job& job) {
  // Each part needs a counter for every value, so memory limits the number of parts.
  const size_t parts = std::clamp<size_t>(rows.values.size() / (4 * values + 65536), 1, availableThreads());
  const std::span<const uint64_t> offsets = rows.offsets.span();
  std::vector<Buffer<uint64_t>> places(parts);
  constexpr uint64_t kAhead = 24;
  const std::span<const uint32_t> entries = rows.values.span();
  const auto forEachEntry = [&](const auto& prepare, const auto& visit) {
    parallelFor(parts, 1, [&](size_t part, size_t) {
      const auto firstRowOf = [&](size_t share) {
        return static_cast<size_t>(std::ranges::lower_bound(offsets, offsets.back() * share / parts) -
                                   offsets.begin());
      };
      if (places[part].empty()) places[part] = Buffer<uint64_t>(values);
      uint64_t* const own = places[part].data();
      for (size_t row = firstRowOf(part), end = firstRowOf(part + 1); row < end; ++row) {
        if (row % kRowsATask == 0) job.checkpoint();
        for (uint64_t at = offsets[row], rowEnd = offsets[row + 1]; at < rowEnd; ++at) {
          prepare(own[entries[std::min<uint64_t>(at + kAhead, entries.size() - 1)]]);
          visit(own[entries[at]], static_cast<uint32_t>(row));
        }
      }
    });
  };

  forEachEntry([](uint64_t) {}, [](uint64_t& count, uint32_t) { ++count; });
  OpenRows inverse{Buffer<uint64_t>(values + 1), Buffer<uint32_t>(rows.values.size())};
  uint64_t total = 0;
  for (size_t value = 0; value < values; ++value) {
    for (Buffer<uint64_t>& place : places) total += std::exchange(place[value], total);
    inverse.offsets[value + 1] = total;
  }
  uint32_t* const filled = inverse.values.data();
  forEachEntry([filled](uint64_t place) { __builtin_prefetch(filled + place, 1); },
               [filled](uint64_t& place, uint32_t row) { filled[place++] = row; });
  return inverse.close();
}

}  // namespace limno
