// DataFusion runs in a worker. It is also the engine that queries Lance's tables.

#include "base/json.h"
#include "drivers/worker/worker_sql.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"

namespace limno {
namespace {

bool isLance(const Setup& setup) {
  return setup.engine == "lance";
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  const std::string python = Installation(setup.engine, setup.version).path("bin/python");
  return std::make_unique<WorkerSql>(pythonWorker(python, "datafusion_worker.py", folder), setup, folder,
                                     Json{{"lance", isLance(setup)}}, job);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  return whyNotAmong({"sort_by", isLance(setup) ? "indexes" : "compression"}, layout, setup.engine);
}

Driver driverOn(std::string_view name, const std::string& format) {
  return {
      .name = name,
      .storage = "disk",
      .access = "pipe",
      .setupKeys = {"version", "settings", "database", "layout", "prepare"},
      .formats = {format},
      .writerOf =
          [](const std::string& written) { return std::string(written == "lance" ? "lance" : "pyarrow"); },
      .sqlHabits = {.dialect = "datafusion",
                    .quoting = SqlQuoting::Postgres,
                    .loadsParquet = [](const Setup&) { return true; },
                    .whyNoLayout = whyNoLayout,
                    .findsRowsByIndex = format == "lance"},
      .readiness = [](const Setup& setup) { return Installation(setup.engine, setup.version).readiness(); },
      .install = [](const Setup& setup,
                    const Job& job) { Installation(setup.engine, setup.version).makeWithPip(job); },
      .offers = {offerOf<SqlEngine>(startSql)}};
}

}  // namespace

Driver datafusionDriver() {
  return driverOn("datafusion", "parquet");
}

Driver lanceDriver() {
  return driverOn("lance", "lance");
}

}  // namespace limno
