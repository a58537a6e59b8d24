#include "graph/graph_builder.h"

#include <tbb/parallel_sort.h>

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/parallel.h"
#include "base/units.h"

namespace limno {
namespace {

constexpr size_t kRowsATask = 4096;

// Groups items into rows by counting. `produce(place)` is called twice and must call place(row, value) for
// the same items both times; each row keeps their order.
template <class Produce>
std::pair<std::vector<uint64_t>, std::vector<uint32_t>> groupIntoRows(size_t rows, const Job& job,
                                                                      const Produce& produce) {
  uint32_t ticks = 0;
  const auto tick = [&] {
    if (++ticks % (1U << 20U) == 0) job.checkpoint();
  };
  // Shifted by one, so that filling moves each row's start into its place.
  std::vector<uint64_t> offsets(rows + 2);
  produce([&](size_t row, uint32_t) {
    tick();
    ++offsets[row + 2];
  });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  std::vector<uint32_t> values(offsets.back());
  produce([&](size_t row, uint32_t value) {
    tick();
    values[offsets[row + 1]++] = value;
  });
  offsets.pop_back();
  return {std::move(offsets), std::move(values)};
}

void sortEachRow(const std::vector<uint64_t>& offsets, std::vector<uint32_t>& values, const Job& job) {
  parallelFor(offsets.size() - 1, kRowsATask, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t row = begin; row < end; ++row)
      std::sort(values.data() + offsets[row], values.data() + offsets[row + 1]);
  });
}

void dropRepeatsInRows(std::vector<uint64_t>& offsets, std::vector<uint32_t>& values) {
  uint64_t kept = 0;
  uint64_t at = 0;
  for (size_t row = 1; row < offsets.size(); ++row) {
    for (const uint64_t rowStart = kept; at < offsets[row]; ++at) {
      if (kept == rowStart || values[kept - 1] != values[at]) values[kept++] = values[at];
    }
    offsets[row] = kept;
  }
  values.resize(kept);
}

Rows<NodeId> invert(const Rows<KeywordId>& bags, size_t keywordCount, const Job& job) {
  auto [offsets, nodes] = groupIntoRows(keywordCount, job, [&](const auto& place) {
    for (NodeId node = 0; node < bags.size(); ++node) {
      for (const KeywordId keyword : bags[node]) place(keyword, node);
    }
  });
  return makeRows(std::move(offsets), std::move(nodes));
}

// The first eight bytes as a number that sorts as they do.
uint64_t sortPrefix(std::string_view text) {
  uint64_t prefix = 0;
  for (size_t i = 0; i < 8; ++i)
    prefix = prefix << 8U | (i < text.size() ? static_cast<unsigned char>(text[i]) : 0U);
  return prefix;
}

template <class T>
void release(std::vector<T>& items) {
  std::vector<T>().swap(items);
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
  kinds_.push_back(kind);
  labelBytes_.insert(labelBytes_.end(), label.begin(), label.end());
  labelOffsets_.push_back(labelBytes_.size());
  return nodeCount() - 1;
}

void GraphBuilder::addEdge(NodeId first, NodeId second) {
  if (first != second) edges_.emplace_back(first, second);
}

void GraphBuilder::addKeywords(NodeId node, const KeywordList& list, KeywordList::Range range) {
  for (size_t i = range.begin; i < range.end; ++i)
    keywords_.push_back(vocabulary_.intern(list[i], list.hash(i)).id);
  runs_.push_back({node, range.end - range.begin});
}

void GraphBuilder::addKeywords(NodeId node, std::string_view text) {
  KeywordList list;
  addKeywords(node, list, list.cut(text));
}

std::vector<KeywordId> GraphBuilder::intern(const KeywordList& list, KeywordList::Range range) {
  std::vector<KeywordId> ids;
  ids.reserve(range.end - range.begin);
  for (size_t i = range.begin; i < range.end; ++i)
    ids.push_back(vocabulary_.intern(list[i], list.hash(i)).id);
  return ids;
}

void GraphBuilder::addKeywords(NodeId node, std::span<const KeywordId> provisionalIds) {
  keywords_.insert(keywords_.end(), provisionalIds.begin(), provisionalIds.end());
  if (runs_.empty() || runs_.back().node != node) runs_.push_back({node, 0});
  runs_.back().count += static_cast<uint32_t>(provisionalIds.size());
}

Graph GraphBuilder::finish(const Job& job) {
  Graph graph;
  parallelInvoke([&] { graph.neighbors = takeNeighbors(job); },
                 [&] {
                   graph.keywords = takeBags(sortVocabulary(graph.vocabulary, job), job);
                   graph.postings = invert(graph.keywords, graph.keywordCount(), job);
                 });
  graph.labels = makeRows(std::move(labelOffsets_), std::move(labelBytes_));
  graph.kinds = SharedArray<KindId>(std::move(kinds_));
  for (uint32_t id = 0; id < kindNames_.size(); ++id) graph.kindNames.emplace_back(kindNames_[id]);
  return graph;
}

Rows<NodeId> GraphBuilder::takeNeighbors(const Job& job) {
  auto [offsets, neighbors] = groupIntoRows(nodeCount(), job, [&](const auto& place) {
    for (const auto& [first, second] : edges_) {
      place(first, second);
      place(second, first);
    }
  });
  release(edges_);
  sortEachRow(offsets, neighbors, job);
  dropRepeatsInRows(offsets, neighbors);
  return makeRows(std::move(offsets), std::move(neighbors));
}

std::vector<KeywordId> GraphBuilder::sortVocabulary(Rows<char>& vocabulary, const Job& job) const {
  std::vector<uint8_t> held(vocabulary_.size());
  for (const KeywordId id : keywords_) held[id] = 1;
  std::vector<std::pair<uint64_t, KeywordId>> order;
  for (KeywordId id = 0; id < held.size(); ++id) {
    if (held[id] != 0) order.emplace_back(sortPrefix(vocabulary_[id]), id);
  }
  job.checkpoint();
  tbb::parallel_sort(order.begin(), order.end(), [&](const auto& left, const auto& right) {
    return left.first != right.first ? left.first < right.first
                                     : vocabulary_[left.second] < vocabulary_[right.second];
  });
  job.checkpoint();

  std::vector<KeywordId> finalIds(held.size());
  std::vector<uint64_t> offsets{0};
  std::vector<char> bytes;
  for (const auto& [prefix, id] : order) {
    finalIds[id] = static_cast<KeywordId>(offsets.size() - 1);
    const std::string_view text = vocabulary_[id];
    bytes.insert(bytes.end(), text.begin(), text.end());
    offsets.push_back(bytes.size());
  }
  vocabulary = makeRows(std::move(offsets), std::move(bytes));
  return finalIds;
}

Rows<KeywordId> GraphBuilder::takeBags(const std::vector<KeywordId>& finalIds, const Job& job) {
  auto [offsets, bags] = groupIntoRows(nodeCount(), job, [&](const auto& place) {
    size_t at = 0;
    for (const Run run : runs_) {
      for (const size_t end = at + run.count; at < end; ++at) place(run.node, finalIds[keywords_[at]]);
    }
  });
  release(keywords_);
  release(runs_);
  sortEachRow(offsets, bags, job);
  return makeRows(std::move(offsets), std::move(bags));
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
