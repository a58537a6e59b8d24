#include "suites/sql/host.h"

#include "base/json.h"
#include "capabilities/sql_engine.h"
#include "harness/driver.h"
#include "harness/timing/timing.h"

namespace limno {
namespace {

class SqlService : public HostService {
 public:
  Json start(const Setup& setup, const std::string& folder, const Job& job) override {
    engine_ = startEngine<SqlEngine>(setup, folder, job);
    const SqlFacts facts = engine_->facts();
    return {{"version", facts.version}, {"storage", facts.storage}, {"place", facts.place}};
  }

  Json handle(const Json& request, const Job& job) override {
    const std::string operation = request.at("op");
    if (operation == "table") return load(tableFromJson(request.at("table")), request.at("sizes"), job);
    if (operation == "query") return query(request.at("sql"), job);
    throw std::logic_error("unknown request " + operation);
  }

  Engine& engine() override { return *engine_; }

 private:
  Json load(StagedTable table, bool sizes, const Job& job) {
    engine_->fetch(table, job);
    const double seconds = timeOnce([&] { engine_->load(table, job); });
    return {{"seconds", seconds}, {"bytes", sizes ? jsonOrNull(engine_->bytesOf(table.name, job)) : Json()}};
  }

  Json query(const std::string& sql, const Job& job) {
    ResultSet result;
    const BatchTime time = timeInBatch([&] { result = engine_->query(sql, job); });
    return {{"seconds", time.seconds}, {"batch", time.calls}, {"result", resultToJson(result)}};
  }

  std::unique_ptr<SqlEngine> engine_;
};

}  // namespace

std::unique_ptr<HostService> makeSqlService(const Job& /*job*/) {
  return std::make_unique<SqlService>();
}

}  // namespace limno
