#include "base/machine.h"
#include "capabilities/keyword_engine.h"
#include "harness/driver.h"
#include "search/ease/searcher.h"
#include "search/tasks/lookup.h"

namespace limno {
namespace {

struct EaseIndex {
  EaseIndex(const KeywordData& data, const Job& job)
      : graph(data.graph),
        radius(data.radius),
        lookup(graph, data.saved ? data.saved->keywordCounts : countDifferentKeywords(graph, job)) {
    if (!data.forRank) return;
    const bool isSaved = data.saved && data.saved->regions.radius == radius;
    searcher.emplace(graph, isSaved ? data.saved->regions : buildRegionIndex(graph, radius, job));
  }

  Graph graph;
  int radius;
  Lookup lookup;
  std::optional<Searcher> searcher;
};

class EaseClient : public KeywordClient {
 public:
  explicit EaseClient(const EaseIndex& index) : index_(index) {}

  TaskResult answer(const TaskRequest& request, const Job& job) override {
    const auto& [task, query] = request;
    if (task == Task::Match) return {index_.lookup.match(query)};
    if (task == Task::Connect) return {index_.lookup.connect(query, index_.radius, job)};
    if (task == Task::Aggregate) return {index_.lookup.aggregate(query)};
    if (task == Task::Similar) return {index_.lookup.similar(query)};
    RankResult result = index_.searcher.value().rank(query, job);
    return {std::move(result.answers), result.regionsScored};
  }

 private:
  const EaseIndex& index_;
};

class EaseEngine : public KeywordEngine {
 public:
  EngineFacts facts() const override { return {limnoVersion(), "memory", {kTasks.begin(), kTasks.end()}}; }
  void clear(const Job& /*job*/) override { index_.reset(); }
  void load(const KeywordData& data, const Job& job) override { index_.emplace(data, job); }

  // The other engines' sizes include their tables, so this one includes all of the graph that searches read.
  IndexReport describeIndex(const Job& /*job*/) override {
    const auto bytesOf = [](const auto& rows) {
      return rows.offsets.bytes().size() + rows.values.bytes().size();
    };
    const Graph& graph = index_->graph;
    const uint64_t bytes = index_->lookup.bytes() + bytesOf(graph.postings) + bytesOf(graph.keywords) +
                           bytesOf(graph.neighbors) + bytesOf(graph.vocabulary);
    if (!index_->searcher) return {bytes};
    const RegionIndex& regions = index_->searcher->index();
    return {bytes + regions.bytes(),
            hashOfCenters(regions.centers.span()),
            {{"regions", static_cast<double>(regions.centers.size())}}};
  }

  std::unique_ptr<KeywordClient> connect(int /*number*/, const Job& /*job*/) override {
    return std::make_unique<EaseClient>(index_.value());
  }

 private:
  std::optional<EaseIndex> index_;
};

}  // namespace

Driver easeDriver() {
  return {.name = "ease",
          .storage = "memory",
          .access = "process",
          .readsTables = false,
          .readiness = [](const Setup&) { return Readiness{true, limnoVersion(), phrase("built in")}; },
          .offers = {offerOf<KeywordEngine>([](const auto&...) { return std::make_unique<EaseEngine>(); })}};
}

}  // namespace limno
