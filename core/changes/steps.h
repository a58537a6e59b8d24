#pragma once

#include <string_view>

// What the changes suite calls its steps and metrics in samples.
namespace limno {

constexpr const char* kChangesSuite = "changes";
constexpr const char* kRowScale = "rows";  // as a run's scaleName

constexpr const char* kInsertStep = "insert";
constexpr const char* kUpdateStep = "update";
constexpr const char* kDeleteStep = "delete";
constexpr const char* kCaptureStep = "cdc";
constexpr const char* kCompactStep = "compact";
constexpr const char* kAllWritesStep = "writes";

constexpr const char* kRoundAxis = "round";

constexpr const char* kBytesWritten = "written";
constexpr const char* kFilesWritten = "files";
constexpr const char* kDataSize = "data";
constexpr const char* kMetadataSize = "metadata";
constexpr const char* kScanTime = "scan";
constexpr const char* kLookupTime = "lookup";

constexpr const char* kByChecksum = "count and checksum";

constexpr bool isBulkStep(std::string_view step) {
  return step == kInsertStep || step == kUpdateStep || step == kDeleteStep;
}

constexpr bool isWriteStep(std::string_view step) {
  return isBulkStep(step) || step == kCaptureStep || step == kCompactStep;
}

}  // namespace limno
