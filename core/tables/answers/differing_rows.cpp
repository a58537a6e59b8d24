#include "tables/answers/differing_rows.h"

#include <algorithm>
#include <tuple>

namespace limno {
namespace {

bool sortsBefore(const SqlRow* first, const SqlRow* second) {
  const auto keyOf = [](const SqlValue& value) {
    return std::tuple(value.isNull(), value.isNumber() ? value.number : 0,
                      value.isNumber() ? std::string_view() : std::string_view(value.text));
  };
  return std::ranges::lexicographical_compare(*first, *second, {}, keyOf, keyOf);
}

}  // namespace

DifferingRows differingRows(const ResultSet& answer, const ResultSet& other, const Tolerance& tolerance) {
  const auto isSame = [&](const SqlRow* first, const SqlRow* second) {
    return isSameRow(*first, *second, tolerance);
  };
  RowList rows = rowsOf(answer);
  RowList others = rowsOf(other);
  std::ranges::sort(rows, sortsBefore);
  std::ranges::sort(others, sortsBefore);
  DifferingRows left;
  for (auto row = rows.begin(), twin = others.begin(); row != rows.end() || twin != others.end();) {
    if (row != rows.end() && twin != others.end() && isSame(*row, *twin)) {
      ++row;
      ++twin;
    } else if (twin == others.end() || (row != rows.end() && sortsBefore(*row, *twin))) {
      left.extra.push_back(*row++);
    } else {
      left.missing.push_back(*twin++);
    }
  }
  // Rounding may have sorted equal rows apart.
  constexpr size_t kMostPairsTried = 10'000'000;
  if (left.extra.size() * left.missing.size() > kMostPairsTried) return left;
  std::erase_if(left.extra, [&](const SqlRow* row) {
    const auto twin = std::ranges::find_if(left.missing, [&](const SqlRow* one) { return isSame(row, one); });
    if (twin == left.missing.end()) return false;
    left.missing.erase(twin);
    return true;
  });
  return left;
}

}  // namespace limno
