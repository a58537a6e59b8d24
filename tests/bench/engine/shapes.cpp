// This part measures what odd cycles and a lopsided growth cost the engine.

#include "bench.h"
#include "graphs.h"
#include "search/ease/searcher.h"
#include "search/ingest/import.h"
#include "search/queries/query_generator.h"

namespace limno {
namespace {

Contender indexing(const Graph& graph) {
  return withThreads(2, [&graph] {
    RegionIndex index;
    return timeOnce([&] { index = buildRegionIndex(graph, 2); });
  });
}

void compareShapes(Bench& bench, const std::string& what, const Graph& odd, const Graph& papers,
                   double target) {
  constexpr int kRounds = 21;
  const auto add = [&](const std::string& step, const std::vector<double>& seconds) {
    bench.addAtMost(what + ": " + step, against(seconds[0], seconds[1]), seconds[0] / seconds[1], target);
  };
  add("index", race({indexing(odd), indexing(papers)}, kRounds));
  const Searcher ofOdd(odd, buildRegionIndex(odd, 2));
  const Searcher ofPapers(papers, buildRegionIndex(papers, 2));
  std::vector<RankedAnswers> answers;
  for (const QueryGroup& group :
       generateQueries(papers, {.single = 0, .random = {5}, .connected = {5}}, 2, 1).set) {
    add("rank " + group.name, race({withThreads(2, asking(ofOdd, group, answers)),
                                    withThreads(2, asking(ofPapers, group, answers))},
                                   kRounds));
  }
}

}  // namespace

void benchShapes(Bench& bench) {
  const Graph papers = importData({.paths = {bench.papersFile()}}).graph;
  compareShapes(bench, "One stray triangle against none", withStrayTriangle(papers), papers, 1.1);
  compareShapes(bench, "2,000 citations against none", withCitations(papers, 2000), papers, 2);

  const Graph few = papersOfReturningAuthors(32'000);
  const Graph many = papersOfReturningAuthors(320'000);
  const std::vector<double> seconds = race({indexing(many), indexing(few)}, 11);
  bench.addAtMost("Ten times the papers of returning authors: index", against(seconds[0], seconds[1]),
                  seconds[0] / seconds[1], 12);
}

}  // namespace limno
