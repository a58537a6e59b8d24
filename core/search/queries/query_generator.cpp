#include "search/queries/query_generator.h"

#include <algorithm>
#include <set>

#include "base/random.h"
#include "base/resources.h"
#include "search/generate/portable_math.h"
#include "search/graph/ball_walker.h"
#include "search/graph/keyword_ranking.h"
#include "text/keywords.h"
#include "text/text_stream.h"

namespace limno {
namespace {

using Draw = std::vector<KeywordId>;
using Draws = std::vector<Draw>;

std::vector<std::string> stopWords(const QueryConfig& config) {
  if (config.stopWords == kNoStopWords) return {};
  return cutKeywords(config.stopWords.empty() ? std::string(resourceText("stop-words.txt"))
                                              : readTextFile(config.stopWords));
}

Draw pick(std::vector<KeywordId>& from, size_t size, Random& random) {
  random.shuffleFront(from, size);
  return {from.begin(), from.begin() + static_cast<ptrdiff_t>(size)};
}

// Returns fewer than `count` draws if few different sets of keywords exist.
template <class DrawOne>
Draws differentDraws(size_t count, const Job& job, const DrawOne& drawOne) {
  constexpr int kMostMisses = 1000;
  Draws draws;
  std::set<Draw> seen;
  for (int misses = 0; draws.size() < count && misses < kMostMisses;) {
    job.checkpoint();
    Draw draw = drawOne();
    Draw sorted = draw;
    std::ranges::sort(sorted);
    misses = seen.insert(std::move(sorted)).second ? 0 : misses + 1;
    if (misses == 0) draws.push_back(std::move(draw));
  }
  return draws;
}

Draws drawSingle(std::vector<KeywordId> pool, size_t count, Random& random) {
  Draws draws;
  for (const KeywordId keyword : pick(pool, std::min(count, pool.size()), random)) draws.push_back({keyword});
  return draws;
}

Draws drawRandom(std::vector<KeywordId> pool, size_t size, size_t count, Random& random, const Job& job) {
  if (pool.size() < size) return {};
  return differentDraws(count, job, [&] { return pick(pool, size, random); });
}

Draws drawSampled(const Graph& graph, size_t size, size_t count, Random& random, const Job& job) {
  std::vector<NodeId> richEnough;
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    size_t different = 0;
    forEachDistinct(graph.keywords[node], [&](KeywordId, uint32_t) { ++different; });
    if (different >= size) richEnough.push_back(node);
  }
  if (richEnough.empty()) return {};
  return differentDraws(count, job, [&] {
    std::vector<KeywordId> keywords;
    forEachDistinct(graph.keywords[richEnough[random.below(richEnough.size())]],
                    [&](KeywordId id, uint32_t) { keywords.push_back(id); });
    return pick(keywords, size, random);
  });
}

Draws drawConnected(const Graph& graph, std::vector<KeywordId> unused, size_t size, size_t count, int radius,
                    const Job& job) {
  BallWalker walker(graph);
  std::vector<uint64_t> nearby;
  Draws draws;
  while (draws.size() < count && unused.size() >= size) {
    Draw& draw = draws.emplace_back();
    while (draw.size() < size) {
      job.checkpoint();
      nearby.assign(graph.keywordCount(), 0);
      for (const NodeId node :
           walker.walk(draw.empty() ? std::span<const NodeId>() : graph.postings[draw.back()], radius)) {
        for (const KeywordId keyword : graph.keywords[node]) ++nearby[keyword];
      }
      // Among equal counts, even zeros, this finds the keyword that comes first in the pool.
      const auto next =
          std::ranges::max_element(unused, {}, [&](KeywordId keyword) { return nearby[keyword]; });
      draw.push_back(*next);
      unused.erase(next);
    }
  }
  return draws;
}

}  // namespace

size_t poolRanks(size_t keywordCount, double share) {
  return shareRoundedUp(keywordCount, share);
}

std::vector<KeywordId> keywordPool(const Graph& graph, const QueryConfig& config) {
  std::vector<std::string> stops = stopWords(config);
  std::ranges::sort(stops);
  std::vector<KeywordId> pool = rankKeywords(graph, poolRanks(graph.keywordCount(), config.poolShare));
  std::erase_if(
      pool, [&](KeywordId id) { return std::binary_search(stops.begin(), stops.end(), graph.keyword(id)); });
  return pool;
}

GeneratedQueries generateQueries(const Graph& graph, const QueryConfig& config, int radius, uint64_t seed,
                                 const Job& job) {
  job.report(phrase("Drawing queries"));
  const std::vector<KeywordId> pool = keywordPool(graph, config);
  GeneratedQueries generated;
  std::set<std::string> names;
  const auto addGroup = [&](const std::string& name, size_t wanted, const auto& drawGroup) {
    if (!names.insert(name).second) return;
    Random random(seed, name);
    const Draws draws = drawGroup(random);
    for (const Draw& draw : draws) {
      Query query;
      for (const KeywordId keyword : draw) query.emplace_back(graph.keyword(keyword));
      addQuery(generated.set, name, std::move(query));
    }
    if (draws.size() == wanted) return;
    generated.warnings.push_back(
        name.starts_with("sampled")
            ? phrase("the group {} has {} of {} queries: too few nodes hold that many keywords", name,
                     draws.size(), wanted)
            : phrase("the group {} has {} of {} queries: the pool holds too few keywords ({})", name,
                     draws.size(), wanted, pool.size()));
  };

  addGroup("single", config.single, [&](Random& random) { return drawSingle(pool, config.single, random); });
  for (const size_t size : config.random) {
    addGroup(fmt::format("random-{}", size), config.count,
             [&](Random& random) { return drawRandom(pool, size, config.count, random, job); });
  }
  for (const size_t size : config.connected) {
    addGroup(fmt::format("connected-{}", size), config.count,
             [&](Random&) { return drawConnected(graph, pool, size, config.count, radius, job); });
  }
  for (const size_t size : config.sampled) {
    addGroup(fmt::format("sampled-{}", size), config.count,
             [&](Random& random) { return drawSampled(graph, size, config.count, random, job); });
  }
  return generated;
}

}  // namespace limno
