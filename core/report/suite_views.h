#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "report/analysis.h"
#include "report/charts/scale_charts.h"
#include "report/section.h"

namespace limno {

struct Comparison;

// The window has a tab for each of these that applies to the run. It calls the functions in the background.
struct ResultTab {
  using Choices = std::vector<std::pair<std::string, std::string>>;  // each with its title and its key

  std::string name;  // what the object names of its parts start with
  std::string title;
  std::string explanation;
  // Returns the tab's table and charts. The choice is one of the keys below, or else a task.
  std::function<Section(const Analysis& run, double scale, const std::string& choice)> section;
  std::function<bool(const Analysis& run)> applies = [](const Analysis&) { return true; };
  bool hasLogAxes = false;
  std::string choiceTitle;
  std::function<Choices(const Analysis& run)> choices = [](const Analysis&) { return Choices(); };
  bool listsQueries = false;  // in its first column, so that a click on a row can lead to that query
};

// Each suite fills in a SuiteViews to say how the report, the terminal and the window show its runs.
struct SuiteViews {
  enum class Growth : uint8_t { Always, WithSeveralScales, Never };

  std::string_view suite;
  // Returns a sentence on whether the figures can be trusted. It is called only for a run without problems.
  std::string (*trust)(const Analysis& run);
  // Returns the question that the run answers, about these set-ups.
  std::string (*question)(const RunRecord& record, const std::string& setups);
  // In a suite that ranks queries, this is called only where there is no ranking to tell of.
  std::vector<std::string> (*findings)(const Analysis& run);
  // These two return sentences that go beside either, and may be null.
  std::vector<std::string> (*moreFindings)(const Analysis& run) = nullptr;
  std::vector<std::string> (*costs)(const Analysis& run) = nullptr;
  // Some of the returned sections may be empty.
  std::vector<Section> (*sections)(const Analysis& run);
  // Returns the one table that sums a run up on the terminal, with its chief columns first. If this is null,
  // that is the ranking of the queries.
  Table (*mainTable)(const Analysis& run) = nullptr;
  // With --verbose, the terminal prints the tables of these sections that have rows, each under its heading,
  // if any.
  std::vector<Section> (*terminalSections)(const Analysis& run);
  std::vector<ResultTab> (*tabs)() = [] { return std::vector<ResultTab>(); };
  // Each of these two always returns the same number of charts, though some may have no series.
  std::vector<Chart> (*overview)(const Analysis& run);
  std::vector<Chart> (*liveCharts)(const Analysis& run);

  // Returns the figures that are charted over scales and over runs.
  std::vector<ScaleSubject> (*scaleSubjects)();
  Axis (*scaleAxis)(const RunRecord& record) = recordsAxis;
  // This says when a single run is charted against its scales.
  Growth growth = Growth::Always;

  // This is true if the suite's queries are asked one at a time, and ranked.
  bool ranksQueries = false;
  // This is true if those queries all belong to one task, and each is a named group of its own.
  bool namesQueries = false;
  // This names the fact of a query's sample that counts the entries of its answer.
  const char* countFact = "";
  // This names the step that makes a set-up ready for the queries.
  const char* buildingStep = "";
  // This is true if the suite's Tally counts writes as well as queries.
  bool talliesWrites = false;

  // The remaining functions serve to compare two runs, and each may be null.
  // Returns false for a figure that should be left out of a comparison.
  bool (*compares)(const SummaryKey& key, const RunRecord& record) = nullptr;
  // Judges the figures that have no repetitions to be judged by.
  void (*judgeOwnFigures)(const Analysis& base, const Analysis& current, Comparison& comparison) = nullptr;
  // Returns whether two samples of a query had the same answer, or nothing if that is unknown.
  std::optional<bool> (*haveSameAnswer)(const Sample& first, const Sample& second) = nullptr;
  // Returns a sentence that must go with any of the run's results, or an empty text.
  std::string (*notice)(const RunRecord& record) = nullptr;
};

// The build generates this function from core/registry.cmake.
std::vector<SuiteViews> registeredViews();

// An imported run of an unknown suite is shown like one of the default suite.
const SuiteViews& viewsOf(const RunRecord& record);

}  // namespace limno
