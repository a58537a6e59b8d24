// This part measures the searcher against the plain scorer, which runs in parallel too.

#include "base/parallel.h"
#include "bench.h"
#include "search/ease/plain/plain_scorer.h"
#include "search/ease/searcher.h"
#include "search/ingest/import.h"
#include "search/queries/query_generator.h"
#include "search/tasks/mismatch.h"

namespace limno {

void benchRank(Bench& bench) {
  const Graph graph = importData({.paths = {bench.papersFile()}}).graph;
  const Searcher searcher(graph, buildRegionIndex(graph, 2));
  const PlainScorer plain(graph, 2);
  for (const QueryGroup& group : generateQueries(graph, {.single = 0}, 2, 1).set) {
    std::vector<RankedAnswers> fast;
    std::vector<RankedAnswers> right;
    const Contender search = asking(searcher, group, fast);
    const std::vector<double> seconds =
        race({withThreads(2, search), withThreads(2, asking(plain, group, right))}, 3);
    for (size_t i = 0; i < right.size(); ++i) {
      if (const std::string mismatch = describeMismatch(right[i], fast[i]); !mismatch.empty())
        throw std::runtime_error(mismatch);
    }
    bench.addAtLeast("rank " + group.name + " against the plain scorer", against(seconds[0], seconds[1]),
                     seconds[1] / seconds[0], group.name.starts_with("random") ? 10 : 3);
    const std::vector<double> byThreads = race({withThreads(2, search), withThreads(1, search)}, 11);
    bench.addAtLeast("rank " + group.name + ", two threads against one", against(byThreads[0], byThreads[1]),
                     byThreads[1] / byThreads[0], 1.7);
  }
}

}  // namespace limno
