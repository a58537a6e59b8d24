#include "search/tasks/mismatch.h"

#include <cmath>

#include "base/phrase.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kMostEntriesShown = 10;

bool sameScore(double expected, double given) {
  return std::abs(expected - given) <= kScoreTolerance * std::abs(expected);
}

bool same(const RankedAnswer& expected, const RankedAnswer& given) {
  return expected.center == given.center && expected.nodes == given.nodes &&
         sameScore(expected.score, given.score);
}

bool same(const SimilarNode& expected, const SimilarNode& given) {
  return expected.node == given.node && sameScore(expected.score, given.score);
}

template <class Entry>
bool same(const Entry& expected, const Entry& given) {
  return expected == given;
}

std::string entryText(NodeId node) {
  return std::to_string(node);
}

std::string entryText(const KeywordCount& entry) {
  return fmt::format("{} ({})", excerpt(entry.keyword), entry.count);
}

std::string entryText(const SimilarNode& entry) {
  return fmt::format("{} ({})", entry.node, entry.score);
}

std::string entryText(const RankedAnswer& answer) {
  std::string nodes;
  for (const NodeId node : answer.nodes) nodes += fmt::format(" {}", node);
  return phrase("center {} with score {} and {} nodes ({})", answer.center, answer.score, answer.nodes.size(),
                shortened(trimmed(nodes), 200));
}

template <class Entry>
std::string entriesText(const std::vector<Entry>& entries, size_t first) {
  if (first >= entries.size()) return phrase("no answer");
  const size_t shown = std::is_same_v<Entry, RankedAnswer> ? 1 : kMostEntriesShown;
  std::vector<std::string> parts;
  for (size_t i = first; i < std::min(entries.size(), first + shown); ++i)
    parts.push_back(entryText(entries[i]));
  return joined(parts, ", ") + (first + shown < entries.size() ? ", …" : "");
}

template <class Entry>
std::string mismatchOf(const std::vector<Entry>& expected, const std::vector<Entry>& given) {
  for (size_t i = 0; i < std::max(expected.size(), given.size()); ++i) {
    if (i < expected.size() && i < given.size() && same(expected[i], given[i])) continue;
    return phrase("from answer {} on: expected {}, but got {}", i + 1, entriesText(expected, i),
                  entriesText(given, i));
  }
  return {};
}

std::string mismatchOf(const NodeSet& expected, const NodeSet& given) {
  if (expected.count == given.count && expected.sum == given.sum)
    return mismatchOf(expected.lowest, given.lowest);
  const auto text = [](const NodeSet& nodes) {
    return nodes.lowest.empty()
               ? phrase("no answer")
               : phrase("count {} and sum {} ({})", nodes.count, nodes.sum, entriesText(nodes.lowest, 0));
  };
  return phrase("expected {}, but got {}", text(expected), text(given));
}

}  // namespace

std::string describeMismatch(const Answer& expected, const Answer& given) {
  return std::visit([&]<class Kind>(const Kind& right) { return mismatchOf(right, std::get<Kind>(given)); },
                    expected);
}

}  // namespace limno
