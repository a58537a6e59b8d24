#include "engines/tpcds_kit.h"

#include "base/json.h"
#include "base/paths.h"
#include "base/programs.h"
#include "base/units.h"
#include "engines/installation.h"
#include "engines/worker/python_worker.h"
#include "text/text_stream.h"

namespace limno {
namespace {

Installation kit() {
  return {"tpcds", ""};
}

void runKit(const std::vector<std::string>& arguments, const std::string& folder, const Job& job) {
  if (!kit().isWhole()) {
    throw InputError(
        phrase("the workload derived from TPC-DS takes its queries and generator from DuckDB; run 'limno "
               "engines install duckdb'"));
  }
  std::vector<std::string> command = pythonWorker(kit().path("bin/python"), "tpcds_kit.py", folder);
  command.insert(command.end(), arguments.begin(), arguments.end());
  runToEnd(command, job, {.folder = folder});
}

}  // namespace

void installTpcdsKit(const Job& job) {
  kit().make(job, [&](const std::string& folder) {
    installWithPip({"duckdb==" + tpcdsKitVersion(), "duckdb-extension-tpcds==" + tpcdsKitVersion()}, folder,
                   job);
  });
}

std::string tpcdsKitVersion() {
  return kit().version();
}

std::vector<TableSource> writeTpcdsQueries(const std::string& folder, const Job& job) {
  runKit({"describe"}, folder, job);
  std::vector<TableSource> tables;
  for (const Json& entry : Json::parse(readTextFile(joinPath(folder, "tables.json")))) {
    TableSource& table =
        tables.emplace_back(TableSource{.name = entry.at("name"), .key = entry.at("key"), .header = false});
    for (const std::string column : entry.at("columns")) table.columns.push_back(parseColumn(column));
  }
  return tables;
}

void generateTpcds(double scale, const std::string& folder, const Job& job) {
  runKit({"generate", exactNumber(scale)}, folder, job);
}

}  // namespace limno
