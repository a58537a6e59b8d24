#include "cli/comparison_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/terminal_fit.h"
#include "text/encoding.h"
#include "text/strings.h"

namespace limno {
namespace {

using Row = std::vector<std::string>;

// These are the first columns of comparisonTable().
enum ComparisonColumn : uint8_t { kScale, kSetup, kStep, kFigure };

// Groups the rows that agree up to this column, in the order in which each group first appears.
std::vector<std::vector<Row>> groupedBy(const std::vector<Row>& rows, ComparisonColumn last) {
  std::vector<std::vector<Row>> groups;
  for (const Row& row : rows) {
    const auto found = std::ranges::find_if(groups, [&](const std::vector<Row>& group) {
      return std::equal(row.begin(), row.begin() + last + 1, group.front().begin());
    });
    (found == groups.end() ? groups.emplace_back() : *found).push_back(row);
  }
  return groups;
}

void addStep(Table& table, const std::vector<Row>& figures) {
  const std::string& step = figures.front()[kStep];
  const bool sharesLine =
      figures.size() == 1 && displayWidth(step + ": " + figures.front()[kFigure]) <= kWidestCell;
  if (!sharesLine) table.rows.push_back({shortened(step, kWidestCell)});
  for (const Row& row : figures)
    table.rows.emplace_back(row.begin() + kFigure, row.end())
        .front()
        .insert(0, sharesLine ? step + ": " : "· ");
}

// The set-up and its steps become headings, since their columns would leave the verdict no room.
std::string figuresText(const Table& wide) {
  std::set<std::string> scales;
  for (const Row& row : wide.rows) scales.insert(row[kScale]);
  std::string text;
  for (const std::vector<Row>& ofSetup : groupedBy(wide.rows, kSetup)) {
    Table table{{wide.columns.begin() + kFigure, wide.columns.end()}};
    for (const std::vector<Row>& ofStep : groupedBy(ofSetup, kStep)) addStep(table, ofStep);
    const Row& first = ofSetup.front();
    const std::string scale = scales.size() > 1 ? ", at scale " + first[kScale] : "";
    table.columns.front().title =
        shortened(first[kSetup], kWidestCell - std::min(kWidestCell / 2, scale.size())) + scale;
    text += tableText(table) + '\n';
  }
  return text;
}

}  // namespace

std::string comparisonText(const Comparison& comparison) {
  std::string text = figuresText(comparisonTable(comparison));
  std::vector<std::string> differences;
  differences.reserve(comparison.differences.size());
  for (const auto& [name, base, current] : comparison.differences)
    differences.push_back(
        fmt::format("{}: {} → {}", name, base.empty() ? "none" : base, current.empty() ? "none" : current));
  if (!differences.empty()) text += "What differed, from base to new\n" + wrappedLines(differences) + '\n';
  return text + wrappedLines(verdictOf(comparison));
}

}  // namespace limno
