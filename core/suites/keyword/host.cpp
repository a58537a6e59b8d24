#include "suites/keyword/host.h"

#include <deque>

#include "base/error.h"
#include "base/parallel.h"
#include "capabilities/answer_rows.h"
#include "harness/driver.h"
#include "harness/timing/concurrency.h"
#include "suites/keyword/graph_source.h"
#include "suites/keyword/host_messages.h"
#include "workspace/dataset_json.h"

namespace limno {
namespace {

// A percentile is reported only if there are enough samples to support it.
Json percentilesOf(const Latencies& latencies) {
  Json percentiles = Json::object();
  for (const auto& [percent, fewest] : {std::pair<size_t, size_t>{50, 1}, {95, 20}, {99, 100}}) {
    if (latencies.count() >= fewest) percentiles[fmt::format("p{}", percent)] = latencies.percentile(percent);
  }
  return percentiles;
}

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

  void addAnswersTo(Json& answers) const {
    for (size_t query = 0; query < answers_.size(); ++query) {
      for (const Answer& answer : answers_[query])
        answers.push_back(Json::array({query, jsonRowsOf(answer)}));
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

// The service frees old data before each timed part, and builds its reply after it.
class KeywordService : public HostService {
 public:
  explicit KeywordService(const Job& job) : job_(job) {}

  Json start(const Setup& setup, const std::string& folder, const Job& job) override {
    engine_ = startEngine<KeywordEngine>(setup, folder, job);
    const EngineFacts facts = engine_->facts();
    return {{"version", facts.version}, {"storage", facts.storage}, {"tasks", facts.tasks}};
  }

  Json handle(const Json& request, const Job& job) override {
    const std::string operation = request.at("op");
    if (operation == "import") return import(request);
    if (operation == "index") return index(request, job);
    if (operation == "query") return query(request, job);
    if (operation == "clients") return concurrently(request, job);
    throw std::logic_error("unknown request " + operation);
  }

  Engine& engine() override { return *engine_; }

 private:
  Json import(const Json& request) {
    const GraphSource source{importOptionsFromJson(request.at("files")), request.at("dataset")};
    graph_ = {};
    const double seconds = timeOnce([&] { graph_ = source.load(job_).graph; });
    return {{"seconds", seconds}, {"fingerprint", fingerprint(graph_)}};
  }

  Json index(const Json& request, const Job& job) {
    const KeywordData data{graph_, request.at("tables"), request.at("radius"), request.at("for_rank")};
    clients_.clear();
    engine_->clear(job);
    const double seconds = timeOnce([&] { engine_->load(data, job); });
    const IndexReport report = engine_->describeIndex(job);
    client(0, job);
    return {{"seconds", seconds},
            {"bytes", jsonOrNull(report.bytes)},
            {"regions_hash", report.regionsHash},
            {"facts", report.facts}};
  }

  Json query(const Json& request, const Job& job) {
    const TaskRequest task = requestFromJson(request.at("request"));
    KeywordClient& only = client(0, job);
    TaskResult result;
    const BatchTime time = timeInBatch([&] { result = only.answer(task, job); });
    Facts facts{{"batch", time.calls}};
    if (result.regionsScored) facts["regions_scored"] = static_cast<double>(*result.regionsScored);
    return {{"seconds", time.seconds}, {"rows", jsonRowsOf(result.answer)}, {"facts", facts}};
  }

  Json concurrently(const Json& request, const Job& job) {
    std::vector<TaskRequest> requests;
    for (const Json& entry : request.at("requests")) requests.push_back(requestFromJson(entry));
    const int count = request.at("clients");
    const double timeout = request.at("query_timeout");
    std::deque<BusyClient> busy;
    for (int number = 1; number <= count; ++number) busy.emplace_back(client(number, job), requests);
    std::vector<ConcurrentClient> clients;
    clients.reserve(busy.size());
    for (BusyClient& one : busy) clients.push_back(one.withTimeout(job_, timeout));

    const ConcurrentTimes times =
        runClients(clients, requests.size(), request.at("seconds"), static_cast<int>(availableThreads()));
    Json answers = Json::array();
    for (const BusyClient& one : busy) one.addAnswersTo(answers);
    return {{"seconds", times.seconds},
            {"queries", times.latencies.count()},
            {"slowest", times.latencies.slowest()},
            {"percentiles", percentilesOf(times.latencies)},
            {"answers", std::move(answers)}};
  }

  KeywordClient& client(int number, const Job& job) {
    if (!clients_.contains(number)) clients_.emplace(number, engine_->connect(number, job));
    return *clients_.at(number);
  }

  const Job& job_;
  Graph graph_;
  std::unique_ptr<KeywordEngine> engine_;
  std::map<int, std::unique_ptr<KeywordClient>> clients_;
};

}  // namespace

std::unique_ptr<HostService> makeKeywordService(const Job& job) {
  return std::make_unique<KeywordService>(job);
}

}  // namespace limno
