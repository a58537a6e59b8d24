#include "suites/keyword/host.h"

#include "base/json.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "engines/engine.h"
#include "measure/timing.h"
#include "suites/keyword/graph_source.h"
#include "workspace/dataset_json.h"

namespace limno {
namespace {

// What was there before is freed ahead of each timed part, and the reply is put together after it.
class Host {
 public:
  Json handle(const Json& request) {
    const std::string operation = request.at("op");
    if (operation == "import") return import(request);
    if (operation == "index") return index(request);
    if (operation == "query") return query(request);
    if (operation == "memory") return {{"bytes", peakMemoryBytes()}};
    throw std::runtime_error("unknown request " + operation);
  }

 private:
  Json import(const Json& request) {
    const GraphSource source{importOptionsFromJson(request.at("files")), request.at("dataset")};
    engine_.reset();
    graph_ = {};
    const double seconds = timeOnce([&] { graph_ = source.load({}).graph; });
    return {{"seconds", seconds}, {"fingerprint", fingerprint(graph_)}};
  }

  Json index(const Json& request) {
    const int radius = request.at("radius");
    engine_ = findEngine(request.at("engine").get<std::string>()).makeKeywordEngine();
    const double seconds = timeOnce([&] { engine_->load(graph_, radius, {}); });
    const IndexReport report = engine_->describeIndex();
    return {{"seconds", seconds},
            {"bytes", report.bytes},
            {"regions_hash", report.regionsHash},
            {"facts", report.facts}};
  }

  Json query(const Json& request) {
    if (!engine_) throw std::runtime_error("a query came before the index");
    const TaskRequest task{request.at("task"),
                           {request.at("keywords"), request.at("top"), request.at("all")}};
    TaskAnswer answer;
    const BatchTime time = timeInBatch([&] { answer = engine_->answer(task, {}); });
    answer.facts["batch"] = time.calls;
    Json rows = Json::array();
    for (const RankedAnswer& row : answer.rows)
      rows.push_back(Json::array({row.center, row.score, row.nodes}));
    return {{"seconds", time.seconds}, {"rows", std::move(rows)}, {"facts", answer.facts}};
  }

  Graph graph_;
  std::unique_ptr<KeywordEngine> engine_;
};

}  // namespace

void serveHost(const std::function<std::string()>& nextRequest,
               const std::function<void(const std::string&)>& reply) {
  // Starting the threads is start-up, and so is kept out of the first measurement.
  parallelFor(availableThreads(), 1, [](size_t, size_t) { sleepSeconds(0.002); });
  Host host;
  for (;;) {
    Json result;
    try {
      result = host.handle(Json::parse(nextRequest()));
    } catch (const std::exception& error) {
      result = {{"error", error.what()}};
    }
    reply(jsonText(result));
  }
}

}  // namespace limno
