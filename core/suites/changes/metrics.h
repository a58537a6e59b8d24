#pragma once

#include <string_view>

#include "harness/samples/glossary.h"
#include "suites/changes/keys.h"

// The changes suite uses these names for its steps and metrics in samples.
namespace limno {

constexpr const char* kRowScale = "rows";  // as a run's scaleName

constexpr const char* kInsertStep = "insert";
constexpr const char* kUpdateStep = "update";
constexpr const char* kDeleteStep = "delete";
constexpr const char* kCaptureStep = "cdc";
constexpr const char* kCompactStep = "compact";
constexpr const char* kAllWritesStep = "writes";

constexpr const char* kMaintainStep = "maintain";  // Its groups are the next four.
constexpr const char* kCompactTask = "compact";
constexpr const char* kClusterTask = "cluster";
constexpr const char* kExpireTask = "expire";
constexpr const char* kOrphansTask = "orphans";
constexpr const char* kBuildStep = "build";  // Its groups are the next two.
constexpr const char* kIndexGroup = "index";
constexpr const char* kViewGroup = "view";
constexpr const char* kAgeingStep = "ageing";

constexpr const char* kReadersStep = "readers";
constexpr const char* kWritersStep = "writers";
constexpr const char* kTravelStep = "travel";
constexpr const char* kSchemaStep = "schema";
constexpr const char* kKillStep = "kill";
// These are the groups of those five scenarios, beside kCompactTask.
constexpr const char* kPrepareGroup = "prepare";  // the writes around the one that a scenario is about
constexpr const char* kWriteGroup = "write";
constexpr const char* kReadGroup = "read";
constexpr const char* kAddGroup = "add";
constexpr const char* kRenameGroup = "rename";
constexpr const char* kWritingGroup = "writing";
constexpr const char* kCommittingGroup = "committing";

constexpr const char* kRoundAxis = "round";

constexpr const char* kBytesWritten = "written";
constexpr const char* kFilesWritten = "files";
constexpr const char* kDataSize = "data";
constexpr const char* kMetadataSize = "metadata";
constexpr const char* kScanTime = "scan";
constexpr const char* kLookupTime = "lookup";

constexpr const char* kPlanningTime = "planning";
constexpr const char* kSearchTime = "search";
constexpr const char* kRollupTime = "rollup";
constexpr const char* kStaleness = "staleness";
constexpr const char* kUserQueryTime = "query";
constexpr const char* kUserQueriesTime = "queries";
constexpr const char* kDataFiles = "data_files";
constexpr const char* kDeleteFiles = "delete_files";
constexpr const char* kLiveSize = "live";
constexpr const char* kTotalCost = "total";
constexpr const char* kReadBeside = "beside";
constexpr const char* kConflicts = "conflicts";
constexpr const char* kCommitRate = "commits";
constexpr const char* kBytesLeft = "left";

// These are facts of kTotalCost, except for the last.
constexpr const char* kWritingFact = "writing";
constexpr const char* kMaintainingFact = "maintaining";
constexpr const char* kReadingFact = "reading";
constexpr const char* kRoundsFact = "rounds";
constexpr const char* kReadsFact = "reads";          // also of kReadBeside, where it counts them
constexpr const char* kCommittedFact = "committed";  // of a killed write

constexpr bool isBulkStep(std::string_view step) {
  return step == kInsertStep || step == kUpdateStep || step == kDeleteStep;
}

// Returns a title such as "whole rows" for a case of change capture.
inline std::string caseTitle(const std::string& group) {
  if (group == kWholeRows) return phrase("whole rows");
  return group == kFewColumns ? phrase("few columns") : group;
}

Glossary changesGlossary();

}  // namespace limno
