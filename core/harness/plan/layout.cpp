#include "harness/plan/layout.h"

#include <algorithm>

#include "harness/plan/budget.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {

std::string Partition::text(std::string (*quote)(std::string_view name)) const {
  return transform.empty() ? quote(column) : fmt::format("{}({})", transform, quote(column));
}

Partition parsePartition(const std::string& text) {
  const std::string_view written = trimmed(text);
  const size_t bracket = written.find('(');
  if (bracket == kNowhere) return {plainSqlName(written)};
  std::string transform = asciiLowered(trimmed(written.substr(0, bracket)));
  // Spark's own SQL has them in the plural.
  if (transform.ends_with('s')) transform.pop_back();
  if (!isAmong(transform, {"year", "month", "day", "hour"}) || !written.ends_with(')'))
    throw InputError(
        phrase("'{}' is neither a column nor its year(), month(), day() or hour()", excerpt(text)));
  return {plainSqlName(written.substr(bracket + 1, written.size() - bracket - 2)), transform};
}

std::vector<Partition> Layout::partitions() const {
  std::vector<Partition> parsed;
  std::ranges::transform(partitionBy, std::back_inserter(parsed), parsePartition);
  return parsed;
}

std::optional<uint64_t> Layout::fileBytes() const {
  const std::optional<double> bytes = bytesIn(fileSize);
  return bytes ? std::optional(static_cast<uint64_t>(*bytes)) : std::nullopt;
}

std::vector<std::string> Layout::usedKeys() const {
  std::vector<std::string> keys;
  if (!indexes.empty()) keys.emplace_back("indexes");
  if (!partitionBy.empty()) keys.emplace_back("partition_by");
  if (!sortBy.empty()) keys.emplace_back("sort_by");
  if (namedBuckets() > 0) keys.emplace_back("buckets");
  if (!compression.empty()) keys.emplace_back("compression");
  if (!fileSize.empty()) keys.emplace_back("file_size");
  return keys;
}

Layout layoutOf(const Layouts& layouts, const std::string& table) {
  Layout layout = layouts.contains(table) ? layouts.at(table) : Layout();
  if (const auto every = layouts.find(kEveryTable); every != layouts.end()) {
    if (layout.compression.empty()) layout.compression = every->second.compression;
    if (layout.fileSize.empty()) layout.fileSize = every->second.fileSize;
  }
  return layout;
}

std::string whyNotAmong(const std::vector<std::string>& keys, const Layout& layout, std::string_view holder) {
  for (const std::string& key : layout.usedKeys()) {
    if (std::ranges::count(keys, key) > 0) continue;
    return keys.empty() ? phrase("{} takes no layout", holder)
                        : phrase("{} has nothing for '{}'; it takes {}", holder, key, joined(keys, ", "));
  }
  return {};
}

}  // namespace limno
