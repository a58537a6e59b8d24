#include "suites/changes/metrics.h"

#include <map>

namespace limno {
namespace {

using Group = const std::string&;

Step writeStep(std::string_view name, std::string (*title)(Group group)) {
  return {.name = name,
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
      writeStep(kInsertStep, [](Group) { return phrase("Insert"); }),
      writeStep(kUpdateStep, [](Group share) { return phrase("Update {}", share); }),
      writeStep(kDeleteStep, [](Group share) { return phrase("Delete {}", share); }),
      writeStep(kCaptureStep, [](Group group) { return phrase("CDC, {}", caseTitle(group)); }),
      writeStep(kCompactStep, [](Group group) { return phrase("Compaction, {}", caseTitle(group)); }),
      writeStep(kAllWritesStep, [](Group) { return phrase("All writes"); }),
      writeStep(kAgeingStep, [](Group) { return phrase("All rounds"); }),
      writeStep(kMaintainStep,
                [](Group task) {
                  return titleAmong(task, {{kCompactTask, phrase("Compaction between rounds")},
                                           {kClusterTask, phrase("Clustering")},
                                           {kExpireTask, phrase("Expiring old versions")},
                                           {kOrphansTask, phrase("Removing orphans")}});
                }),
      writeStep(kBuildStep,
                [](Group group) {
                  return titleAmong(group, {{kIndexGroup, phrase("Secondary index")},
                                            {kViewGroup, phrase("Materialized view")}});
                }),
      writeStep(kReadersStep,
                [](Group group) {
                  return titleAmong(group, {{kWriteGroup, phrase("Readers beside a writer")},
                                            {kCompactTask, phrase("Readers beside compaction")}});
                }),
      writeStep(kWritersStep,
                [](Group group) { return titleAmong(group, {{kWriteGroup, phrase("Writers at once")}}); }),
      writeStep(kTravelStep,
                [](Group group) { return titleAmong(group, {{kReadGroup, phrase("Time travel")}}); }),
      writeStep(kSchemaStep,
                [](Group group) {
                  return titleAmong(group, {{kAddGroup, phrase("Adding a column")},
                                            {kRenameGroup, phrase("Renaming a column")}});
                }),
      writeStep(kKillStep, [](Group group) {
        return titleAmong(group, {{kWritingGroup, phrase("Killed while writing")},
                                  {kCommittingGroup, phrase("Killed while committing")}});
      })};
}

// Runs are compared by size and bytes written, which cover the other sizes and the counts of files.
Metric uncompared(std::string_view name, std::string_view unit, Wording title) {
  return {.name = name, .unit = unit, .title = title, .isCompared = false};
}

Metric checkedRead(std::string_view name, Wording title) {
  return {.name = name, .title = title, .tellsProblem = [](Status) { return true; }};
}

std::vector<Metric> changeMetrics() {
  return {{.name = kBytesWritten, .unit = "B", .title = [] { return phrase("bytes written"); }},
          uncompared(kFilesWritten, "", [] { return phrase("files written"); }),
          uncompared(kDataSize, "B", [] { return phrase("data size"); }),
          uncompared(kMetadataSize, "B", [] { return phrase("metadata size"); }),
          {.name = kLiveSize,
           .unit = "B",
           .title = [] { return phrase("live size"); },
           .isCompared = false,
           .tellsProblem = [](Status) { return true; }},
          uncompared(kDataFiles, "", [] { return phrase("data files"); }),
          uncompared(kDeleteFiles, "", [] { return phrase("delete files"); }),
          uncompared(kPlanningTime, "s", [] { return phrase("planning of the scan"); }),
          uncompared(kStaleness, "", [] { return phrase("rounds that the view is behind"); }),
          uncompared(kUserQueriesTime, "s", [] { return phrase("all queries after it"); }),
          uncompared(kConflicts, "", [] { return phrase("conflicts"); }),
          uncompared(kCommitRate, "1/s", [] { return phrase("commits"); }),
          uncompared(kBytesLeft, "B", [] { return phrase("bytes left behind"); }),
          // A wrong scan is already reported as a wrong write.
          {.name = kScanTime,
           .title = [] { return phrase("scan after it"); },
           .tellsProblem = [](Status status) { return status != Status::Wrong; }},
          checkedRead(kLookupTime, [] { return phrase("look-up after it"); }),
          checkedRead(kSearchTime, [] { return phrase("search after it"); }),
          checkedRead(kRollupTime, [] { return phrase("rollup after it"); }),
          checkedRead(kUserQueryTime, [] { return phrase("query after it"); }),
          checkedRead(kReadBeside, [] { return phrase("scan beside it"); }),
          {.name = kTotalCost, .title = [] { return phrase("cost in all"); }}};
}

}  // namespace

Glossary changesGlossary() {
  return {changeSteps(), changeMetrics(), {{.name = kRowScale, .records = [] { return phrase("rows"); }}}};
}

}  // namespace limno
