// This part measures this build against the program of an earlier release, which LIMNO_BASELINE names. The
// two take turns at the same plans, on the same files and queries.

#include <fmt/format.h>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/machine.h"
#include "base/programs.h"
#include "bench.h"
#include "graphs.h"
#include "search/ingest/graph_export.h"
#include "search/ingest/import.h"
#include "search/queries/query_file.h"
#include "search/queries/query_generator.h"
#include "workspace/datasets.h"

namespace limno {
namespace {

// The keys are a step and its group, such as "rank random-5".
using StepTimes = std::map<std::string, std::vector<double>>;

void addRun(const Bench& bench, const std::string& program, const std::string& workspace, StepTimes& times) {
  ChildProcess run({program, "run", bench.path("turn.toml"), "--workspace", bench.path(workspace), "--json"});
  std::string output;
  while (const std::optional<std::string> line = run.readLine({})) output += *line;
  run.waitForEnd(60);
  if (run.finish() != 0) throw std::runtime_error(run.describeEnd());
  const Json report = Json::parse(output);
  for (const Json& row : report.at("summary")) {
    if (row.at("phase") != "measured" || row.at("metric") != "time") continue;
    const auto group = row.at("group").get<std::string>();
    times[row.at("step").get<std::string>() + (group.empty() ? "" : " ") + group].push_back(row.at("median"));
  }
}

struct Comparison {
  std::string what;
  std::string plan;
  int turns = 1;
  std::vector<std::pair<std::string, std::optional<double>>> targets;  // by step and group
};

void compare(Bench& bench, const Comparison& comparison) {
  const std::string baseline = environmentVariable("LIMNO_BASELINE");
  if (baseline.empty()) throw InputError("LIMNO_BASELINE must name the program of an earlier release");
  writeFileAtomically(bench.path("turn.toml"),
                      "threads = 2\ntimeout = 900\ncheck_timeout = 0.2\nrepetitions = 1\n" + comparison.plan);
  StepTimes own;
  StepTimes theirs;
  for (int turn = 0; turn < comparison.turns; ++turn) {
    addRun(bench, siblingProgram("limno"), "own", own);
    addRun(bench, baseline, "baseline", theirs);
  }
  for (const auto& [step, target] : comparison.targets) {
    const double now = median(own.at(step));
    const double before = median(theirs.at(step));
    const std::string what = fmt::format("{}: {} against the release", comparison.what, step);
    if (target) {
      bench.addAtLeast(what, against(now, before), before / now, *target);
    } else {
      bench.note(what, against(now, before), before / now);
    }
  }
}

// Returns the plan's keys for these data.
std::string stage(Bench& bench, const Graph& graph, int radius, const QueryConfig& queries) {
  exportGraph(graph, radius, bench.path("graph"));
  writeFileAtomically(bench.path("queries.txt"),
                      queryFileText(generateQueries(graph, queries, radius, 1).set));
  return fmt::format("source = 'graph'\nradius = {}\nforce_radius = true\nqueries.file = 'queries.txt'\n",
                     radius);
}

}  // namespace

void benchAgainstRelease(Bench& bench) {
  const Graph papers = importData({.paths = {bench.papersFile()}}).graph;
  compare(bench, {"64,000 papers",
                  stage(bench, papers, 2, {.single = 0, .random = {5}, .connected = {5}}),
                  7,
                  {{"index", {}}, {"rank random-5", 2}, {"rank connected-5", {}}}});

  const std::string log = generateInto(bench.path(""), {"logs", 10'000'000}, {});
  compare(bench, {"Ten million log lines",
                  fmt::format("source = '{}'\nwarmups = 0\nqueries = {{single = 1}}", fileName(log)),
                  1,
                  {{"import", 2}}});
  removeTree(log);
}

void benchLinkedAgainstRelease(Bench& bench) {
  // The release takes minutes for a query at radius 3, so there are few.
  for (const auto& [name, graph] : {std::pair{"TPC-H at scale 0.01", tpchGraph(0.01, bench.path("tpch"))},
                                    {"A social graph", socialGraph(100'000)}}) {
    for (const int radius : {2, 3}) {
      const QueryConfig queries{.single = 0, .random = {5}, .connected = {}, .count = radius == 2 ? 10U : 3U};
      compare(bench, {fmt::format("{}, radius {}", name, radius),
                      "warmups = 0\n" + stage(bench, graph, radius, queries),
                      1,
                      {{"index", {}}, {"rank random-5", 20}}});
    }
  }
}

}  // namespace limno
