#include "suites/stream/host.h"

#include "base/json.h"
#include "capabilities/stream_engine.h"
#include "harness/driver.h"

namespace limno {
namespace {

class StreamService : public HostService {
 public:
  Json start(const Setup& setup, const std::string& folder, const Job& job) override {
    engine_ = startEngine<StreamEngine>(setup, folder, job);
    const SqlFacts facts = engine_->facts();
    return {{"version", facts.version}, {"storage", facts.storage}};
  }

  Json handle(const Json& request, const Job& job) override {
    const std::string operation = request.at("op");
    if (operation == "load") {
      std::vector<StagedTable> tables;
      std::ranges::transform(request.at("tables"), std::back_inserter(tables), tableFromJson);
      engine_->load(tables, job);
    } else if (operation == "begin") {
      engine_->begin(taskFromJson(request.at("task")), job);
    } else if (operation == "check") {
      engine_->check(job);
    } else if (operation == "end") {
      engine_->end(job);
    } else {
      throw std::logic_error("unknown request " + operation);
    }
    return Json::object();
  }

  Engine& engine() override { return *engine_; }

 private:
  std::unique_ptr<StreamEngine> engine_;
};

}  // namespace

std::unique_ptr<HostService> makeStreamService(const Job& /*job*/) {
  return std::make_unique<StreamService>();
}

}  // namespace limno
