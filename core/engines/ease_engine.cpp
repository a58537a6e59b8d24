#include "base/phrase.h"
#include "ease/searcher.h"
#include "engines/engine.h"

namespace limno {
namespace {

class EaseEngine : public KeywordEngine {
 public:
  void load(const Graph& graph, int radius, const Job& job) override {
    searcher_ = std::make_unique<Searcher>(graph, buildRegionIndex(graph, radius, job));
  }

  // Searches can't do without the postings, so they count, although the import made them.
  IndexReport describeIndex() const override {
    const RegionIndex& index = searcher_->index();
    const Rows<NodeId>& postings = searcher_->graph().postings;
    return {index.bytes() + postings.offsets.bytes().size() + postings.values.bytes().size(),
            hashOfCenters(index.centers),
            {{"regions", static_cast<double>(index.centers.size())}}};
  }

  TaskAnswer answer(const TaskRequest& request, const Job& job) override {
    RankResult result = searcher_->rank(request.query, job);
    return {std::move(result.answers), {{"regions_scored", static_cast<double>(result.regionsScored)}}};
  }

 private:
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace

Engine easeEngine() {
  return {"ease", [] { return phrase("built in; in memory, in process"); },
          []() -> std::unique_ptr<KeywordEngine> { return std::make_unique<EaseEngine>(); }};
}

}  // namespace limno
