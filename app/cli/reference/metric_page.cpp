#include "cli/reference/pages.h"
#include "harness/samples/glossary.h"
#include "harness/suite.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string_view unitInWords(std::string_view unit) {
  return unit == "s" ? "seconds" : unit == "B" ? "bytes" : unit == "1/s" ? "a second" : "";
}

// Neighbors that have the same help share a row.
std::string metricRows(const std::vector<Metric>& metrics) {
  std::string rows = "\n| Metric | Unit | A gate wants it | Meaning |\n|---|---|---|---|\n";
  std::vector<std::string> names;
  for (auto metric = metrics.begin(); metric != metrics.end(); ++metric) {
    names.emplace_back(metric->name);
    if (metric + 1 != metrics.end() && metric[1].help == metric->help) continue;
    const char* wanted = metric->moreIsBetter ? "high" : "low";
    rows += fmt::format("| `{}` | {} | {} | {} |\n", joined(names, "`, `"), unitInWords(metric->unit),
                        metric->isCompared ? wanted : "", metric->help);
    names.clear();
  }
  return rows;
}

}  // namespace

std::string metricReference() {
  std::string page =
      "<!-- `./dev docs` writes this page from the declarations of the steps and metrics. -->\n# Steps and "
      "metrics\n\n"
      "Look a name up here when you read [`summary.csv` or `samples.csv`](reports.md), or a run's JSON. A "
      "*step* is a kind "
      "of work, and a *metric* is what was measured of it. [A gate](method.md#comparing-runs) judges only "
      "the metrics that "
      "it wants high or low.\n\n## Every suite\n";
  page += metricRows(commonMetrics());
  for (const Suite& suite : suites()) {
    page += fmt::format("\n## The `{}` suite\n\n| Step | Meaning |\n|---|---|\n", suite.name);
    for (const Step& step : suite.glossary.steps)
      page += fmt::format("| `{}` | {} |\n", step.name, step.help);
    if (!suite.glossary.metrics.empty()) page += metricRows(suite.glossary.metrics);
  }
  return page;
}

}  // namespace limno
