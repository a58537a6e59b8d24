#pragma once

#include <map>

#include "capabilities/keyword_engine.h"
#include "harness/hosting/hosted.h"
#include "suites/keyword/graph_source.h"

namespace limno {

struct KeywordAnswer {
  Answer answer;
  Facts facts;  // how it was found
};

struct ConcurrentResult {
  uint64_t queries = 0;
  double slowest = 0;
  Facts percentiles;                               // such as "p95"
  std::vector<std::pair<size_t, Answer>> answers;  // each different one, with its request's place
};

// A service holds an engine in the host, with its graph and its clients. It frees old data before each timed
// part.
class KeywordService : public Engine {
 public:
  static std::unique_ptr<KeywordService> start(const Setup& setup, const std::string& folder, const Job& job);

  EngineFacts facts() const { return engine_->facts(); }
  bool recover(const Job& job) override { return engine_->recover(job); }
  std::optional<uint64_t> peakMemory() const override;
  std::string errorLogTail() override { return engine_->errorLogTail(); }

  // Returns the imported graph's fingerprint.
  Timed<std::string> import(const GraphSource& source, const Job& job);

  // Maps the graph that the runner has saved, unless it is mapped already.
  void openGraph(const std::string& path, const Job& job);
  Timed<IndexReport> index(const std::string& tablesFolder, int radius, bool forRank, const Job& job);
  Timed<KeywordAnswer> answer(const TaskRequest& request, const Job& job);
  Timed<ConcurrentResult> answerConcurrently(const std::vector<TaskRequest>& requests, int clientCount,
                                             double duration, double timeout, const Job& job);

 private:
  KeywordClient& client(int number, const Job& job);

  std::optional<Graph> graph_;
  uint64_t graphBytes_ = 0;
  std::unique_ptr<KeywordEngine> engine_;
  std::map<int, std::unique_ptr<KeywordClient>> clients_;
};

using KeywordHost =
    Hosted<&KeywordService::start, &KeywordService::import, &KeywordService::openGraph,
           &KeywordService::index, &KeywordService::answer, &KeywordService::answerConcurrently>;

}  // namespace limno
