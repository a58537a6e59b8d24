#include "search/graph/graph.h"

#include "base/hash.h"

namespace limno {

KeywordId Graph::firstKeywordFrom(std::string_view text) const {
  KeywordId low = 0;
  for (KeywordId high = keywordCount(); low < high;) {
    const KeywordId middle = low + (high - low) / 2;
    if (keyword(middle) < text) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

std::optional<KeywordId> Graph::findKeyword(std::string_view text) const {
  const KeywordId id = firstKeywordFrom(text);
  if (id == keywordCount() || keyword(id) != text) return std::nullopt;
  return id;
}

std::span<const NodeId> Graph::holdersOf(std::string_view text) const {
  const std::optional<KeywordId> id = findKeyword(text);
  return id ? postings[*id] : std::span<const NodeId>();
}

std::string fingerprint(const Graph& graph) {
  uint64_t hash = 0;
  const auto cover = [&](const auto& rows) {
    hash = hashBytes(rows.values.bytes(), hashBytes(rows.offsets.bytes(), hash));
  };
  cover(graph.neighbors);
  cover(graph.keywords);
  cover(graph.vocabulary);
  return hashText(hash);
}

}  // namespace limno
