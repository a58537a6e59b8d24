#include "suites/changes/metrics.h"

#include <algorithm>
#include <map>

namespace limno {
namespace {

using Group = const std::string&;

Step writeStep(std::string_view name, std::string_view help, std::string (*title)(Group group)) {
  return {.name = name,
          .help = help,
          .title = title,
          .timeTitle = [] { return phrase("time"); },
          .isRanked = false,
          .sweep = Step::Sweep::Rounds};
}

// A group of a later release keeps its name.
std::string titleAmong(Group group, const std::map<std::string, std::string>& titles) {
  if (group == kPrepareGroup) return phrase("A write for a scenario");
  return titles.contains(group) ? titles.at(group) : group;
}

std::vector<Step> changeSteps() {
  return {
      writeStep(kInsertStep,
                "All rows into an empty table. The `time` of any write runs from its batch to its commit. It "
                "includes picking each key's last change, and any compaction that the format does by itself.",
                [](Group) { return phrase("Insert"); }),
      writeStep(kUpdateStep,
                "An update of the share of the keys that the group names, such as `10%`. They are spread "
                "evenly, so that it touches every file.",
                [](Group share) { return phrase("Update {}", share); }),
      writeStep(kDeleteStep,
                "A delete of such a share. Each update and delete follows a fresh `insert`, which gives that "
                "step one more sample.",
                [](Group share) { return phrase("Delete {}", share); }),
      writeStep(kCaptureStep,
                "A round of [change capture](changes.md#what-is-measured), whose number is `x`. The group is "
                "`rows` or `columns`.",
                [](Group group) { return phrase("CDC, {}", caseTitle(group)); }),
      writeStep(kCompactStep, "The system's compaction, after the last round.",
                [](Group group) { return phrase("Compaction, {}", caseTitle(group)); }),
      writeStep(kAllWritesStep, "All writes together, for their peak `memory`.",
                [](Group) { return phrase("All writes"); }),
      writeStep(
          kAgeingStep,
          "All rounds together. Its `total` is [their cost in all](ageing.md#which-policy-costs-least).",
          [](Group) { return phrase("All rounds"); }),
      writeStep(kMaintainStep,
                "A task of [maintenance](ageing.md#maintenance) between two rounds: `compact`, `cluster`, "
                "`expire` or `orphans`.",
                [](Group task) {
                  return titleAmong(task, {{kCompactTask, phrase("Compaction between rounds")},
                                           {kClusterTask, phrase("Clustering")},
                                           {kExpireTask, phrase("Expiring old versions")},
                                           {kOrphansTask, phrase("Removing orphans")}});
                }),
      writeStep(
          kBuildStep, "Making [a secondary `index` or a materialized `view`](ageing.md#indexes-and-views).",
          [](Group group) {
            return titleAmong(
                group, {{kIndexGroup, phrase("Secondary index")}, {kViewGroup, phrase("Materialized view")}});
          }),
      writeStep(kReadersStep, "A write or a compaction with [readers beside it](scenarios.md#readers).",
                [](Group group) {
                  return titleAmong(group, {{kWriteGroup, phrase("Readers beside a writer")},
                                            {kCompactTask, phrase("Readers beside compaction")}});
                }),
      writeStep(kWritersStep, "[Several writers at once](scenarios.md#writers).",
                [](Group group) { return titleAmong(group, {{kWriteGroup, phrase("Writers at once")}}); }),
      writeStep(kTravelStep, "A scan of [an earlier version](scenarios.md#time-travel).",
                [](Group group) { return titleAmong(group, {{kReadGroup, phrase("Time travel")}}); }),
      writeStep(kSchemaStep, "[Adding or renaming a column](scenarios.md#schema-change).",
                [](Group group) {
                  return titleAmong(group, {{kAddGroup, phrase("Adding a column")},
                                            {kRenameGroup, phrase("Renaming a column")}});
                }),
      writeStep(
          kKillStep,
          "From [the kill of a writer](scenarios.md#a-killed-writer) until the first scan has answered.",
          [](Group group) {
            return titleAmong(group, {{kWritingGroup, phrase("Killed while writing")},
                                      {kCommittingGroup, phrase("Killed while committing")}});
          })};
}

// Runs are compared by size and bytes written, which cover the other sizes and the counts of files.
Metric uncompared(std::string_view name, std::string_view help, std::string_view unit, Wording title) {
  return {.name = name, .help = help, .unit = unit, .title = title, .isCompared = false};
}

Metric checkedRead(std::string_view name, std::string_view help, Wording title) {
  return {.name = name, .help = help, .title = title, .tellsProblem = [](Status) { return true; }};
}

std::vector<Metric> storageMetrics() {
  return {
      {.name = kBytesWritten,
       .help = "The bytes that are new after a write. Files that it made and removed again don't count. A "
               "database server changes its files in place, and so has no such figure.",
       .unit = "B",
       .title = [] { return phrase("bytes written"); }},
      uncompared(kFilesWritten, "The number of those new files.", "", [] { return phrase("files written"); }),
      uncompared(kDataSize,
                 "All data in the table's folder, with old versions, delete files, deletion vectors and "
                 "Hudi's logs.",
                 "B", [] { return phrase("data size"); }),
      uncompared(
          kMetadataSize,
          "All else in that folder, such as indexes and DuckLake's catalog. `size` is the sum of the two.",
          "B", [] { return phrase("metadata size"); }),
      {.name = kLiveSize,
       .help = "The bytes of the files that the present version is made of. Database servers don't tell.",
       .unit = "B",
       .title = [] { return phrase("live size"); },
       .isCompared = false,
       .tellsProblem = [](Status) { return true; }},
      uncompared(kDataFiles, "The data files among those. ClickHouse's parts count as such.", "",
                 [] { return phrase("data files"); }),
      uncompared(kDeleteFiles, "The delete files among them, with deletion vectors and Hudi's logs.", "",
                 [] { return phrase("delete files"); })};
}

std::vector<Metric> readMetrics() {
  return {// A wrong scan is already reported as a wrong write.
          {.name = kScanTime,
           .help = "The first read after a write, of every column of every row. It includes loading the new "
                   "snapshot.",
           .title = [] { return phrase("scan after it"); },
           .tellsProblem = [](Status status) { return status != Status::Wrong; }},
          uncompared(kPlanningTime,
                     "The part of that scan before its execution starts, for Spark, `deltalake` and Lance. "
                     "For the others, it is an `EXPLAIN` of the scan, right after it.",
                     "s", [] { return phrase("planning of the scan"); }),
          checkedRead(kLookupTime,
                      "A read of one key's row after a round: an ordinary key, a hot one, a deleted one, and "
                      "then more ordinary ones.",
                      [] { return phrase("look-up after it"); }),
          checkedRead(kUserQueryTime, "One of [your queries](ageing.md#your-queries) after a round.",
                      [] { return phrase("query after it"); }),
          uncompared(kUserQueriesTime, "The sum of those queries.", "s",
                     [] { return phrase("all queries after it"); }),
          checkedRead(kSearchTime,
                      "A read of the rows that have one value in the indexed column. A round has as many as "
                      "it has look-ups, and at least one.",
                      [] { return phrase("search after it"); }),
          checkedRead(kRollupTime,
                      "The number of rows and the sum of their versions, for each value of the view's "
                      "column. It comes from the view if there is one.",
                      [] { return phrase("rollup after it"); }),
          uncompared(kStaleness, "How many rounds the view's answer is behind.", "",
                     [] { return phrase("rounds that the view is behind"); })};
}

std::vector<Metric> scenarioMetrics() {
  return {checkedRead(kReadBeside, "The median time of the scans beside a write or a compaction.",
                      [] { return phrase("scan beside it"); }),
          uncompared(kCommitRate, "The commits a second of all writers together.", "1/s",
                     [] { return phrase("commits"); }),
          uncompared(kConflicts,
                     "How often Limno had to try a commit again. Retries within the system don't count.", "",
                     [] { return phrase("conflicts"); }),
          uncompared(kBytesLeft, "The size of the files that a killed and undone write has left behind.", "B",
                     [] { return phrase("bytes left behind"); })};
}

}  // namespace

Glossary changesGlossary() {
  std::vector<Metric> metrics = storageMetrics();
  std::ranges::copy(readMetrics(), std::back_inserter(metrics));
  std::ranges::copy(scenarioMetrics(), std::back_inserter(metrics));
  return {changeSteps(), metrics, {{.name = kRowScale, .records = [] { return phrase("rows"); }}}};
}

}  // namespace limno
