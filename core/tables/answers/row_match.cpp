#include "tables/answers/row_match.h"

#include <algorithm>
#include <list>

#include "base/hash.h"
#include "base/phrase.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = SqlValue::Kind;

// A column is read as Nested or Interval if either side has such a value, as the other may have its text.
std::vector<Kind> kindsToReadAs(RowSpan rows, RowSpan others, size_t columns) {
  std::vector<Kind> kinds(columns, Kind::Text);
  for (const RowSpan side : {rows, others}) {
    for (const SqlRow* row : side) {
      for (size_t i = 0; i < columns; ++i) {
        if (const Kind kind = (*row)[i].kind; kind == Kind::Nested || kind == Kind::Interval) kinds[i] = kind;
      }
    }
  }
  return kinds;
}

// Rows are sorted by their texts first, so that those which differ only by rounding end up close together.
RowList sorted(RowSpan rows, const std::vector<Kind>& kinds) {
  struct Entry {
    uint64_t texts = 0;
    double others = 0;
    const SqlRow* row;
  };
  std::vector<Entry> entries;
  entries.reserve(rows.size());
  for (const SqlRow* row : rows) {
    Entry& entry = entries.emplace_back(Entry{.row = row});
    for (size_t i = 0; i < kinds.size(); ++i) {
      const SqlValue& value = (*row)[i];
      const bool isText = kinds[i] == Kind::Text && (value.kind == Kind::Text || value.kind == Kind::Padded);
      if (isText || value.isNull()) entry.texts = hashBytes(trimmed(value.text), entry.texts + i);
      if (kinds[i] != Kind::Text) entry.others += readAs(value, kinds[i]).number;
    }
  }
  std::ranges::sort(entries, [&](const Entry& first, const Entry& second) {
    if (first.texts != second.texts) return first.texts < second.texts;
    for (size_t i = 0; i < kinds.size(); ++i) {
      const double number = (*first.row)[i].number;
      const double other = (*second.row)[i].number;
      if (kinds[i] == Kind::Text && number != other) return number < other;
    }
    return first.others < second.others;
  });
  RowList list(entries.size());
  std::ranges::transform(entries, list.begin(), &Entry::row);
  return list;
}

// Both sides are sorted, so a row's partner is at this place or, after rounding, a little before or after it.
template <class IsPartner>
auto findNear(std::list<const SqlRow*>::iterator place, std::list<const SqlRow*>& rows,
              const IsPartner& isPartner) {
  for (auto after = place, before = place; after != rows.end() || before != rows.begin();) {
    if (after != rows.end()) {
      if (isPartner(*after)) return after;
      ++after;
    }
    if (before != rows.begin()) {
      --before;
      if (isPartner(*before)) return before;
    }
  }
  return rows.end();
}

}  // namespace

RowList rowsOf(const ResultSet& result) {
  RowList rows;
  rows.reserve(result.rows.size());
  for (const SqlRow& row : result.rows) rows.push_back(&row);
  return rows;
}

std::string rowText(const SqlRow& row, size_t columns) {
  constexpr size_t kMostShownBytes = 400;
  std::vector<std::string> values;
  for (const SqlValue& value : std::span(row).first(std::min(columns, row.size())))
    values.push_back(value.shown());
  return "(" + shortened(joined(values, ", "), kMostShownBytes) + ")";
}

std::string unmatchedRow(RowSpan rows, RowSpan among, const Tolerance& tolerance) {
  if (rows.empty()) return {};
  const size_t columns = rows.front()->size();
  const std::vector<Kind> kinds = kindsToReadAs(rows, among, columns);
  const RowList candidates = sorted(among, kinds);
  std::list<const SqlRow*> free(candidates.begin(), candidates.end());
  auto next = free.begin();
  for (const SqlRow* row : sorted(rows, kinds)) {
    if (free.empty()) return phrase("it has the row {} too many", rowText(*row));
    const auto sameValues = [&](const SqlRow* other) {
      size_t same = 0;
      for (size_t i = 0; i < columns; ++i) same += isSameValue((*row)[i], (*other)[i], tolerance) ? 1 : 0;
      return same;
    };
    const auto partner =
        findNear(next, free, [&](const SqlRow* other) { return sameValues(other) == columns; });
    if (partner == free.end()) {
      return phrase("it has the row {}, where the nearest is {}", rowText(*row),
                    rowText(*std::ranges::max(free, {}, sameValues), columns));
    }
    next = free.erase(partner);
  }
  return {};
}

bool isSameRow(const SqlRow& first, const SqlRow& second, const Tolerance& tolerance) {
  return std::ranges::equal(first, second, [&](const SqlValue& one, const SqlValue& two) {
    return isSameValue(one, two, tolerance);
  });
}

bool hasSameKeys(const SqlRow& first, const SqlRow& second, SortKeys keys, const Tolerance& tolerance) {
  return std::ranges::all_of(keys, [&](const SortKey& key) {
    return isSameValue(first[*key.column], second[*key.column], tolerance);
  });
}

size_t endOfTie(RowSpan rows, size_t begin, SortKeys keys, const Tolerance& tolerance) {
  size_t end = begin + 1;
  while (end < rows.size() && hasSameKeys(*rows[begin], *rows[end], keys, tolerance)) ++end;
  return end;
}

bool isExactTie(RowSpan rows, size_t column) {
  return std::ranges::all_of(
      rows, [&](const SqlRow* row) { return (*row)[column].number == (*rows.front())[column].number; });
}

SortKeys decidingKeys(SortKeys keys, RowSpan rows, const Tolerance& tolerance) {
  const auto floating = std::ranges::find_if(keys, [&](const SortKey& key) {
    return tolerance.computes && std::ranges::any_of(rows, [&](const SqlRow* row) {
             const SqlValue& value = (*row)[*key.column];
             return value.kind == Kind::Real ||
                    (value.kind == Kind::Exact && value.text.find('.') != std::string::npos);
           });
  });
  return floating == keys.end() ? keys : SortKeys(keys.begin(), floating + 1);
}

void moveNulls(RowList& rows, SortKeys keys, NullsAt end, const Tolerance& tolerance) {
  const auto isNull = [column = *keys.back().column](const SqlRow* row) { return (*row)[column].isNull(); };
  if (std::ranges::none_of(rows, isNull)) return;
  for (size_t begin = 0; begin < rows.size();) {
    const size_t after = endOfTie(rows, begin, keys.first(keys.size() - 1), tolerance);
    const std::span run = std::span(rows).subspan(begin, after - begin);
    const auto staysInFront = [&](const SqlRow* row) { return isNull(row) == (end == NullsAt::Front); };
    if (std::ranges::is_partitioned(run, std::not_fn(staysInFront)))
      std::ranges::stable_partition(run, staysInFront);
    begin = after;
  }
}

}  // namespace limno
