#include "report/export/ci_report.h"

#include <algorithm>

#include "report/compare/comparison_tables.h"
#include "report/export/html_report.h"
#include "report/export/markdown.h"
#include "text/strings.h"

namespace limno {
namespace {

bool isUnjudged(const FigureComparison& figure) {
  return figure.isTooNoisy || figure.outcome == Outcome::TooFewRepetitions ||
         figure.outcome == Outcome::OtherQuery || figure.outcome == Outcome::Added ||
         figure.outcome == Outcome::StillBroken;
}

}  // namespace

std::string junitXml(const Comparison& comparison) {
  const Table table = comparisonTable(comparison);
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"limno compare\" "
      "tests=\"{}\" failures=\"{}\" skipped=\"{}\">\n",
      table.rows.size(), comparison.regressions(), std::ranges::count_if(comparison.figures, isUnjudged));
  for (size_t place = 0; place < table.rows.size(); ++place) {
    const auto cell = [&](size_t column) {
      return escapeHtml(printable(singleLine(table.rows[place].at(column))));
    };
    const FigureComparison& figure = comparison.figures[place];
    xml += fmt::format("  <testcase classname=\"{}\" name=\"{}, {}, scale {}\">", cell(1), cell(2), cell(3),
                       cell(0));
    if (figure.regression || isUnjudged(figure))
      xml += fmt::format("<{} message=\"{}: from {} to {}\"/>", figure.regression ? "failure" : "skipped",
                         cell(8), cell(4), cell(5));
    xml += "</testcase>\n";
  }
  return xml + "</testsuite>\n</testsuites>\n";
}

std::string markdownOf(const Comparison& comparison) {
  Comparison sorted = comparison;
  std::ranges::stable_partition(sorted.figures, &FigureComparison::regression);
  return markdownList(verdictOf(comparison)) + '\n' + markdownTable(comparisonTable(sorted));
}

}  // namespace limno
