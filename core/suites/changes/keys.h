#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/plan/key.h"
#include "harness/plan/plan.h"
#include "harness/plan/table_keys.h"
#include "search/generate/generators.h"
#include "text/strings.h"

namespace limno {

constexpr const char* kChangesSuite = "changes";
constexpr size_t kDefaultGeneratedRows = 100'000;
constexpr int kMostGeneratedColumns = 1000;
constexpr int kFewestGeneratedColumns = 3;
constexpr int kMostCaptureRounds = 10'000;
constexpr int kMostHotChanges = 100'000;
constexpr int kMostLookups = 1000;
constexpr int kMostSessions = 64;
constexpr int kMostScenarioRounds = 100;
constexpr const char* kWholeRows = "rows";
constexpr const char* kFewColumns = "columns";

// CaptureConfig describes the rounds of change-data capture.
struct CaptureConfig {
  std::vector<std::string> cases{kWholeRows, kFewColumns};
  int rounds = 5;
  double changed = 2;  // percent of the table's keys, in each round
  int inserted = 10;   // percent of the changed keys, as are deleted and hot
  int deleted = 10;
  int hot = 1;
  int hotChanges = 300;
  int lookups = 3;
  int wideColumns = 50;
  std::vector<std::string> fewColumns;  // none: the last two that can change

  std::string queries;  // SQL
  std::vector<std::string> queryFiles;
  double reads = 1;  // how often each read counts in a round's cost

  bool operator==(const CaptureConfig&) const = default;
};

// ScenarioConfig says what else is tried, each on a table of its own.
struct ScenarioConfig {
  int readers = 0;
  int writers = 0;
  bool travelsInTime = false;
  bool changesSchema = false;
  bool killsWriter = false;
  int rounds = 3;

  bool operator==(const ScenarioConfig&) const = default;
};

// ChangesConfig is the part of a plan that only the changes suite has. It says what is done to the table.
struct ChangesConfig {
  std::string datasetTable;
  std::vector<std::string> key;  // of the user's own table
  int columns = 10;              // of the generated one
  std::vector<size_t> updates{10, 50};
  std::vector<size_t> deletes{10, 50};
  CaptureConfig capture;
  ScenarioConfig scenarios;
  std::vector<TableSource> tables;  // none or one, with the keys on how to read the user's table

  bool operator==(const ChangesConfig&) const = default;
};

void settleKeyColumns(const TomlTable& table, Plan& plan);
void settleCapture(const TomlTable& table, Plan& plan);

inline KeyTable scenarioKeys(ScenarioConfig& scenarios) {
  return {
      .name = "scenarios",
      .keys = {
          {.name = "readers",
           .value = &scenarios.readers,
           .range = {0, kMostSessions},
           .help = phrase(
               "How many [readers](scenarios.md#readers) scan the table while it is written and compacted."),
           .title = phrase("Readers"),
           .placeholder = phrase("None")},
          {.name = "writers",
           .value = &scenarios.writers,
           .range = {0, kMostSessions},
           .help = phrase("How many [writers](scenarios.md#writers) update it at once."),
           .title = phrase("Writers at once"),
           .placeholder = phrase("None")},
          {.name = "time_travel",
           .value = &scenarios.travelsInTime,
           .help = phrase("Reads the table as it was after earlier rounds."),
           .title = phrase("Travel in time")},
          {.name = "schema_change",
           .value = &scenarios.changesSchema,
           .help = phrase("Adds a column and renames one, between rounds."),
           .title = phrase("Add and rename a column")},
          {.name = "kill",
           .value = &scenarios.killsWriter,
           .help = phrase("Kills the writer while it writes, and while it commits."),
           .title = phrase("Kill the writer")},
          {.name = "rounds",
           .value = &scenarios.rounds,
           .range = {1, kMostScenarioRounds},
           .help = phrase("How many batches each writer has beside readers, beside other writers, and before "
                          "time travel."),
           .title = phrase("Rounds of each")}}};
}

inline std::vector<KeyTable> changesKeys(Plan& plan) {
  constexpr Key::Range kColumns{kFewestGeneratedColumns, kMostGeneratedColumns};
  constexpr Key::Range kPercent{0, 100};
  auto& config = plan.config<ChangesConfig>();
  CaptureConfig& capture = config.capture;
  return {
      {.keys = {{.name = "source",
                 .value = &plan.data.sources,
                 .kind = Key::Kind::Path,
                 .help = "The files of [your table](changes.md#the-table).",
                 .byDefault = "generated rows",
                 .title = phrase("File or folder"),
                 .placeholder = phrase("Generated rows"),
                 .tip = phrase("Your own table, as CSV, JSON or Parquet")},
                {.name = "dataset",
                 .value = &plan.data.dataset,
                 .help = "In place of `source`: [a dataset](tables.md#as-a-dataset) of the workspace, with "
                         "its types and keys."},
                {.name = "dataset_table",
                 .value = &config.datasetTable,
                 .help = phrase("Which of the dataset's tables to change."),
                 .byDefault = "its only one",
                 .title = phrase("Table"),
                 .placeholder = phrase("Its only one")},
                {.name = "scales",
                 .value = &plan.scales,
                 .range = {1, kLargestGeneratedScale},
                 .help = "Numbers of rows.",
                 .byDefault = "all of your rows, or 100,000 generated ones",
                 .title = phrase("Rows"),
                 .tip = phrase("Several sizes, as in 100000, 1000000, are measured one after another")}}},
      {.keys = {{.name = "key",
                 .value = &config.key,
                 .isWritten = !config.key.empty(),
                 .help = phrase("The column or columns that tell your table's rows apart."),
                 .title = phrase("Key"),
                 .placeholder = phrase("Its column, or several")},
                {.name = "columns",
                 .value = &config.columns,
                 .range = kColumns,
                 .help = phrase("How many the generated table has."),
                 .title = phrase("Columns")},
                {.name = "updates",
                 .value = &config.updates,
                 .range = {1, 100},
                 .isSorted = true,
                 .help = phrase("Whole percents of the rows; one update for each."),
                 .title = phrase("Updates (%)"),
                 .placeholder = phrase("None")},
                {.name = "deletes",
                 .value = &config.deletes,
                 .range = {1, 100},
                 .isSorted = true,
                 .help = phrase("Whole percents of the rows; one delete for each."),
                 .title = phrase("Deletes (%)"),
                 .placeholder = phrase("None")}},
       .after = settleKeyColumns},
      {.name = "cdc",
       .keys =
           {{.name = "cases",
             .value = &capture.cases,
             .check =
                 [](const std::string& name) {
                   placeOfName(name, {kWholeRows, kFewColumns}, phrase("unknown case '{}'", excerpt(name)));
                 },
             .help = "Changes to whole rows, and [to a few columns](changes.md#what-is-measured); `[]` "
                     "for no change-data capture."},
            {.name = "rounds",
             .value = &capture.rounds,
             .range = {1, kMostCaptureRounds},
             .help = phrase("How many batches of changes each case has."),
             .title = phrase("Rounds")},
            {.name = "changed",
             .value = &capture.changed,
             .range = aboveZeroUpTo(100),
             .help =
                 phrase("The percent of the keys that a round changes. Those that are not new, deleted or "
                        "hot are updated once."),
             .title = phrase("Keys per round (%)")},
            {.name = "inserted",
             .value = &capture.inserted,
             .range = kPercent,
             .help =
                 phrase("The whole percent of those keys that are new. A share above 0 is at least one key."),
             .title = phrase("Of those, new (%)")},
            {.name = "deleted",
             .value = &capture.deleted,
             .range = kPercent,
             .help = phrase("The whole percent of those keys that are deleted."),
             .title = phrase("Deleted (%)")},
            {.name = "hot",
             .value = &capture.hot,
             .range = kPercent,
             .help = "The whole percent of those keys that change many times.",
             .title = phrase("Hot (%)"),
             .tip = phrase("These keys change many times in every round")},
            {.name = "hot_changes",
             .value = &capture.hotChanges,
             .range = {1, kMostHotChanges},
             .help = phrase("How often a hot key changes in a round."),
             .title = phrase("Changes per hot key")},
            {.name = "lookups",
             .value = &capture.lookups,
             .range = {0, kMostLookups},
             .help = phrase("How many keys are looked up after each round."),
             .title = phrase("Look-ups per round")},
            {.name = "wide_columns",
             .value = &capture.wideColumns,
             .range = kColumns,
             .help = phrase("The generated table's width in the case `columns`."),
             .title = phrase("Columns of the wide table")},
            {.name = "few_columns",
             .value = &capture.fewColumns,
             .help = phrase("The names of the columns that change in that case."),
             .byDefault = "the last two",
             .title = phrase("The few columns"),
             .placeholder = phrase("The last two")},
            {.name = "queries",
             .value = &capture.queries,
             .kind = Key::Kind::Script,
             .isReviewed = true,
             .help = phrase(
                 "[Your queries](ageing.md#your-queries), which are asked after each round of whole rows."),
             .title = phrase("Queries"),
             .placeholder = "SELECT region, sum(quantity) FROM {table} GROUP BY region;"},
            {.name = "query_files",
             .value = &capture.queryFiles,
             .kind = Key::Kind::Path,
             .isWritten = !capture.queryFiles.empty(),
             .help = phrase("Files with more of them, or folders of `.sql` files."),
             .title = phrase("Query files"),
             .placeholder = phrase("None")},
            {.name = "reads",
             .value = &capture.reads,
             .range = {0, 1e9},
             .help = phrase("Your mix: how often each read happens in a round. Each is measured once, and "
                            "counts this often in [the cost](ageing.md#which-policy-costs-least)."),
             .title = phrase("Reads per round")}},
       .after = settleCapture},
      scenarioKeys(config.scenarios),
      {.keys = {{.name = "table",
                 .value = tablesKey(config.tables, true),
                 .help = "One `[[table]]` may have [`columns`](tables.md#types), and [keys on how to read "
                         "your files](#a-table)."}}}};
}

}  // namespace limno
