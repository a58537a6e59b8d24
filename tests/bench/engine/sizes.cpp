// This part measures generated data, up to the sizes of the public dumps.

#include <fmt/format.h>

#include "base/machine.h"
#include "base/programs.h"
#include "base/units.h"
#include "bench.h"
#include "report/tally.h"
#include "report/verdict.h"
#include "search/queries/query_generator.h"
#include "workspace/datasets.h"

namespace limno {
namespace {

double peakAt(const Analysis& run, double scale) {
  double peak = 0;
  for (const SummaryRow& row : run.summary) {
    if (row.key.metric == "memory" && row.key.scale == scale) peak = std::max(peak, row.max);
  }
  return peak;
}

// Returns the median time of a whole `limno search`, from the program's start to its end.
double secondsToSearch(const std::string& workspace, const QueryGroup& group) {
  std::vector<double> seconds;
  seconds.reserve(group.queries.size());
  for (const Query& query : group.queries) {
    const std::vector<std::string> command{siblingProgram("limno"), "search",      "papers",
                                           queryText(query),        "--workspace", workspace};
    seconds.push_back(timeOnce([&] { runToEnd(command, {}); }));
  }
  return median(seconds);
}

void benchSavedIndex(Bench& bench, uint64_t papers) {
  constexpr double kMostSeconds = 0.1;
  const ScratchFolder workspace(bench.path("searched"));
  const QuerySet queries =
      generateQueries(
          generateDataset(Workspace(workspace.path()), {"papers", papers}, "papers").dataset.graph,
          {.single = 10, .random = {5}, .connected = {}}, 2, 1)
          .set;
  for (const QueryGroup& group : queries) {
    const double seconds = secondsToSearch(workspace.path(), group);
    bench.add(fmt::format("limno search on {} papers: {}", formatCount(papers), group.name),
              "the whole command", formatSeconds(seconds), "≤ " + formatSeconds(kMostSeconds),
              seconds <= kMostSeconds);
  }
}

}  // namespace

void benchGrowth(Bench& bench) {
  constexpr double kSmall = 64'000;
  constexpr double kLarge = 640'000;
  const Analysis run =
      bench.run("generate = 'papers'\nscales = [64000, 640000]\nqueries = {single = 10, random = [5, 10]}");
  const auto compare = [&](const std::string& step, const std::string& group, double target) {
    const double small = rowOf(run, "ease", step, group, "time", kSmall).median.value;
    const double large = rowOf(run, "ease", step, group, "time", kLarge).median.value;
    bench.addAtMost(fmt::format("Ten times the papers: {}{}{}", step, group.empty() ? "" : " ", group),
                    against(large, small), large / small, target);
  };
  compare("import", "", 13);
  compare("index", "", 20);
  for (const char* group : {"single", "random-5", "random-10"}) compare("rank", group, 20);
  bench.addAtMost("Ten times the papers: memory", against(peakAt(run, kLarge), peakAt(run, kSmall), "B"),
                  peakAt(run, kLarge) / peakAt(run, kSmall), 12);
}

void benchFullSize(Bench& bench) {
  for (const uint64_t papers : {640'000, 5'000'000}) benchSavedIndex(bench, papers);
  constexpr double kMostBytes = 4e9;
  for (const auto& [kind, records, scale] : {std::tuple{"papers", "papers", 5'000'000},
                                             {"movies", "ratings", 20'000'000},
                                             {"logs", "log lines", 10'000'000}}) {
    const Analysis run = bench.run(fmt::format(
        "generate = '{}'\nscales = {}\nwarmups = 0\nrepetitions = 1\ncheck_timeout = 6\nqueries = "
        "{{single = 10, random = [5, 10]}}",
        kind, scale));
    Tally tally;
    double slowest = 0;
    for (const Sample& sample : run.samples) {
      tally.add(sample);
      if (sample.queryNumber > 0) slowest = std::max(slowest, sample.value.value_or(0));
    }
    const double peak = peakAt(run, scale);
    bench.add(fmt::format("Full size: {} {}", formatCount(scale), records),
              fmt::format("import {}, index {}, slowest query {}, {} of {} checked, {} on a sample",
                          formatSeconds(rowOf(run, "ease", "import", "").max),
                          formatSeconds(rowOf(run, "ease", "index", "").max), formatSeconds(slowest),
                          tally.done - tally.unchecked, tally.done, tally.sampled),
              formatBytes(peak), "< 4 GB, all checked",
              peak < kMostBytes && tally.unchecked == 0 && run.record.status == "ok");
  }
}

}  // namespace limno
