#include "search/graph/graph_builder.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/parallel.h"
#include "base/units.h"

namespace limno {
namespace {

constexpr size_t kNodesATask = 4096;

// Returns the first eight bytes as a number that sorts as they do.
uint64_t sortPrefix(std::string_view text) {
  uint64_t prefix = 0;
  for (size_t i = 0; i < 8; ++i)
    prefix = prefix << 8U | (i < text.size() ? static_cast<unsigned char>(text[i]) : 0U);
  return prefix;
}

template <class T, class Less>
void sortInParallel(std::span<T> items, size_t threads, const Less& less) {
  if (threads < 2 || items.size() < kNodesATask) return std::sort(items.begin(), items.end(), less);
  const size_t half = items.size() / 2;
  parallelInvoke([&] { sortInParallel(items.first(half), threads / 2, less); },
                 [&] { sortInParallel(items.subspan(half), threads - threads / 2, less); });
  std::inplace_merge(items.begin(), items.begin() + static_cast<ptrdiff_t>(half), items.end(), less);
}

}  // namespace

KindId GraphBuilder::kind(std::string_view name) {
  const uint32_t id = kindNames_.intern(name).id;
  if (id > std::numeric_limits<KindId>::max()) {
    throw InputError(phrase("the data has more than {} kinds of node", formatCount(id)));
  }
  return static_cast<KindId>(id);
}

NodeId GraphBuilder::addNode(KindId kind, std::string_view label) {
  constexpr NodeId kMostNodes = 2'000'000'000;
  if (nodeCount() == kMostNodes)
    throw InputError(phrase("the data has more than {} nodes", formatCount(kMostNodes)));
  kinds_.add(kind);
  labels_.add(label);
  return nodeCount() - 1;
}

void GraphBuilder::addEdge(NodeId first, NodeId second) {
  if (first != second) edges_.add({first, second});
}

void GraphBuilder::addKeywords(NodeId node, const KeywordList& list, KeywordList::Range range) {
  // Prefetching runs past the range, because the list's later keywords are those of the next nodes.
  constexpr size_t kAhead = 16;
  const size_t last = list.size() - 1;
  keywords_.resize(keywords_.size() + (range.end - range.begin));
  KeywordId* next = keywords_.end() - (range.end - range.begin);
  for (size_t i = range.begin; i < range.end; ++i) {
    vocabulary_.prefetch(list.key(std::min(i + kAhead, last)));
    *next++ = vocabulary_.intern(list[i], list.key(i)).id;
  }
  addRun(node, range.end - range.begin);
}

void GraphBuilder::addKeywords(NodeId node, std::string_view text) {
  scratch_.clear();
  addKeywords(node, scratch_, scratch_.cut(text));
}

std::vector<KeywordId> GraphBuilder::intern(const KeywordList& list, KeywordList::Range range) {
  std::vector<KeywordId> ids;
  ids.reserve(range.end - range.begin);
  for (size_t i = range.begin; i < range.end; ++i) ids.push_back(vocabulary_.intern(list[i], list.key(i)).id);
  return ids;
}

void GraphBuilder::addKeywords(NodeId node, std::span<const KeywordId> provisionalIds) {
  keywords_.append(provisionalIds);
  addRun(node, static_cast<uint32_t>(provisionalIds.size()));
}

void GraphBuilder::addRun(NodeId node, uint32_t count) {
  const bool goesOn = !runs_.empty() && runs_.back().node == node && runs_.back().count <= ~count;
  if (!goesOn) runs_.add({node, 0});
  runs_.back().count += count;
}

Graph GraphBuilder::finish(const Job& job) {
  Graph graph;
  parallelInvoke([&] { graph.neighbors = rowsOfLinks(std::move(edges_), nodeCount(), job); },
                 [&] {
                   graph.keywords = takeBags(sortVocabulary(graph.vocabulary, job), job);
                   graph.postings = invert(graph.keywords, graph.keywordCount(), job);
                 });
  graph.labels = labels_.finish();
  graph.kinds = SharedArray<KindId>(std::move(kinds_));
  for (uint32_t id = 0; id < kindNames_.size(); ++id) graph.kindNames.emplace_back(kindNames_[id]);
  return graph;
}

std::vector<KeywordId> GraphBuilder::sortVocabulary(Rows<char>& vocabulary, const Job& job) const {
  std::vector<uint8_t> held(vocabulary_.size());
  for (const KeywordId id : keywords_) held[id] = 1;
  std::vector<std::pair<uint64_t, KeywordId>> order;
  for (KeywordId id = 0; id < held.size(); ++id) {
    if (held[id] != 0) order.emplace_back(sortPrefix(vocabulary_[id]), id);
  }
  job.checkpoint();
  sortInParallel(std::span(order), availableThreads(), [&](const auto& left, const auto& right) {
    return left.first != right.first ? left.first < right.first
                                     : vocabulary_[left.second] < vocabulary_[right.second];
  });
  job.checkpoint();

  std::vector<KeywordId> finalIds(held.size());
  Buffer<uint64_t> offsets(1);
  Buffer<char> bytes;
  for (const auto& [prefix, id] : order) {
    finalIds[id] = static_cast<KeywordId>(offsets.size() - 1);
    bytes.append(vocabulary_[id]);
    offsets.add(bytes.size());
  }
  vocabulary = makeRows(std::move(offsets), std::move(bytes));
  return finalIds;
}

OpenRows GraphBuilder::takeKeywordsByNode(const Job& job) {
  const Buffer<Run> runs = std::move(runs_);
  OpenRows given{Buffer<uint64_t>(nodeCount() + size_t{1}), std::move(keywords_)};
  for (const Run run : runs) given.offsets[run.node + 1] += run.count;
  std::partial_sum(given.offsets.begin(), given.offsets.end(), given.offsets.begin());
  if (std::ranges::is_sorted(runs, {}, &Run::node)) return given;

  Buffer<uint64_t> places;
  places.append(given.offsets);
  Buffer<KeywordId> moved(given.values.size());
  const KeywordId* next = given.values.data();
  for (const Run run : runs) {
    if (run.node % kNodesATask == 0) job.checkpoint();
    std::copy_n(next, run.count, moved.data() + places[run.node]);
    next += run.count;
    places[run.node] += run.count;
  }
  return {std::move(given.offsets), std::move(moved)};
}

Rows<KeywordId> GraphBuilder::takeBags(const std::vector<KeywordId>& finalIds, const Job& job) {
  OpenRows bags = takeKeywordsByNode(job);
  parallelFor(nodeCount(), kNodesATask, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node) {
      for (KeywordId& id : bags[node]) id = finalIds[id];
      sortRow(bags[node]);
    }
  });
  return bags.close();
}

Graph firstNodes(const Graph& graph, NodeId count, const Job& job) {
  GraphBuilder builder;
  for (NodeId node = 0; node < count; ++node) {
    job.checkpoint();
    builder.addNode(builder.kind(graph.kind(node)), graph.label(node));
    KeywordList list;
    for (const KeywordId keyword : graph.keywords[node]) list.cut(graph.keyword(keyword));
    builder.addKeywords(node, list, {0, list.size()});
    for (const NodeId neighbor : graph.neighbors[node]) {
      if (neighbor < node) builder.addEdge(neighbor, node);
    }
  }
  return builder.finish(job);
}

}  // namespace limno
