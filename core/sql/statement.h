#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

// The text without its closing semicolon. Throws InputError, naming the path, unless it is one statement that
// only reads.
std::string readingStatement(std::string_view sql, const std::string& path);

// What a query's outermost ORDER BY and LIMIT leave open.
struct Ordering {
  std::vector<size_t> keys;  // the answer's columns, up to the first key that is not one of them
  bool hasEveryKey = true;
  std::optional<uint64_t> limit;
  bool hasOffset = false;
};

// `columns` are the names in the answer.
Ordering orderingOf(std::string_view sql, const std::vector<std::string>& columns);

}  // namespace limno
