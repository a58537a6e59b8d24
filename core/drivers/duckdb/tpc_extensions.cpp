#include "drivers/duckdb/tpc_extensions.h"

#include "base/programs.h"
#include "base/units.h"
#include "harness/install/installation.h"
#include "harness/install/package_tools.h"
#include "harness/install/python_worker.h"

namespace limno {
namespace {

void runKit(const std::string& workload, const std::vector<std::string>& arguments, const std::string& folder,
            const Job& job) {
  const Installation kit(workload, "");
  if (!kit.isComplete()) {
    throw InputError(phrase(
        "the workload '{}' takes its queries and generator from DuckDB; run 'limno engines install duckdb'",
        workload));
  }
  std::vector<std::string> command = pythonWorker(kit.path("bin/python"), "tpc_kit.py", folder);
  command.push_back(workload);
  command.insert(command.end(), arguments.begin(), arguments.end());
  runToEnd(command, job, {.folder = folder});
}

}  // namespace

void TpcExtensions::install(const Job& job) {
  for (const char* workload : {"tpcds", "tpch"}) {
    const Installation kit(workload, "");
    kit.make(job, [&](const std::string& folder) {
      installWithPip(
          {"duckdb==" + kit.version(), fmt::format("duckdb-extension-{}=={}", workload, kit.version())},
          folder, job);
    });
  }
}

std::string TpcExtensions::version(const std::string& workload) const {
  return "DuckDB " + pinnedVersion(workload);
}

void TpcExtensions::describe(const std::string& workload, const std::string& folder, const Job& job) const {
  runKit(workload, {"describe"}, folder, job);
}

void TpcExtensions::generate(const std::string& workload, double scale, const std::string& folder,
                             const Job& job) const {
  runKit(workload, {"generate", exactNumber(scale)}, folder, job);
}

}  // namespace limno
