#include "suites/keyword/host.h"

#include <deque>

#include "base/machine.h"
#include "base/parallel.h"
#include "harness/timing/schedules.h"
#include "workspace/dataset_file.h"

namespace limno {
namespace {

// A BusyClient is one of the concurrent clients. It keeps its distinct answers for the runner to check.
class BusyClient {
 public:
  BusyClient(KeywordClient& client, const std::vector<TaskRequest>& requests)
      : client_(client), requests_(requests), answers_(requests.size()) {}

  ConcurrentClient withTimeout(const Job& job, double timeout) {
    job_ = job.withDeadline(timeout);
    return {[this](size_t query) { latest_ = client_.answer(requests_[query], job_).answer; },
            [this, &job, timeout](size_t query) {
              keep(answers_[query]);
              job.checkpoint();
              job_ = job.withDeadline(timeout);
            }};
  }

  void addAnswersTo(std::vector<std::pair<size_t, Answer>>& answers) const {
    for (size_t query = 0; query < answers_.size(); ++query) {
      for (const Answer& answer : answers_[query]) answers.emplace_back(query, answer);
    }
  }

 private:
  void keep(std::vector<Answer>& kept) {
    constexpr size_t kMostKept = 8;  // at most one of them is right, rounding aside
    if (kept.size() < kMostKept && std::ranges::find(kept, latest_) == kept.end())
      kept.push_back(std::move(latest_));
  }

  KeywordClient& client_;
  const std::vector<TaskRequest>& requests_;
  std::vector<std::vector<Answer>> answers_;  // by query
  Answer latest_;
  Job job_;
};

}  // namespace

std::unique_ptr<KeywordService> KeywordService::start(const Setup& setup, const std::string& folder,
                                                      const Job& job) {
  auto service = std::make_unique<KeywordService>();
  service->engine_ = startEngine<KeywordEngine>(setup, folder, job);
  return service;
}

Timed<std::string> KeywordService::import(const GraphSource& source, const Job& job) {
  Graph graph;
  const double seconds = timeOnce([&] { graph = source.load(job.withoutDeadline()).graph; });
  return {seconds, fingerprint(graph)};
}

void KeywordService::openGraph(const std::string& path, const Job& job) {
  if (graph_) return;
  const auto [info, graph] = readDatasetFile(path, job);
  graph_ = graph;
  graphBytes_ = info.bytes;
}

std::optional<uint64_t> KeywordService::peakMemory() const {
  const std::optional<uint64_t> peak = engine_->peakMemory();
  if (!peak || !graph_ || kMemoryCountsMappedFiles) return peak;
  return std::max(*peak, currentMemoryBytes() + graphBytes_);
}

Timed<IndexReport> KeywordService::index(const std::string& tablesFolder, int radius, bool forRank,
                                         const Job& job) {
  const KeywordData data{graph_.value_or(Graph()), tablesFolder, radius, forRank};
  clients_.clear();
  engine_->clear(job);
  const double seconds = timeOnce([&] { engine_->load(data, job); });
  IndexReport report = engine_->describeIndex(job);
  client(0, job);
  return {seconds, std::move(report)};
}

Timed<KeywordAnswer> KeywordService::answer(const TaskRequest& request, const Job& job) {
  KeywordClient& only = client(0, job);
  TaskResult result;
  const BatchTime time = timeInBatch([&] { result = only.answer(request, job); });
  Facts facts{{"batch", time.calls}};
  if (result.regionsScored) facts["regions_scored"] = static_cast<double>(*result.regionsScored);
  return {time.seconds, {std::move(result.answer), std::move(facts)}};
}

Timed<ConcurrentResult> KeywordService::answerConcurrently(const std::vector<TaskRequest>& requests,
                                                           int clientCount, double duration, double timeout,
                                                           const Job& job) {
  // Each query has a deadline of its own, and looking at a second one would cost throughput.
  const Job betweenQueries = job.withoutDeadline();
  std::deque<BusyClient> busy;
  for (int number = 1; number <= clientCount; ++number) busy.emplace_back(client(number, job), requests);
  std::vector<ConcurrentClient> clients;
  clients.reserve(busy.size());
  for (BusyClient& one : busy) clients.push_back(one.withTimeout(betweenQueries, timeout));

  const ConcurrentTimes times = runClients(clients, sharedCycle(clients.size(), requests.size(), duration),
                                           static_cast<int>(availableThreads()));
  ConcurrentResult result{times.latencies.count(), times.latencies.slowest(), times.percentiles()};
  for (const BusyClient& one : busy) one.addAnswersTo(result.answers);
  return {times.seconds, std::move(result)};
}

KeywordClient& KeywordService::client(int number, const Job& job) {
  if (!clients_.contains(number)) clients_.emplace(number, engine_->connect(number, job));
  return *clients_.at(number);
}

}  // namespace limno
