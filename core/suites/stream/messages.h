#pragma once

#include <string>
#include <variant>
#include <vector>

#include "suites/stream/workload/expected_end.h"

// This file covers the messages of docs/stream-systems.md other than the events.
namespace limno {

constexpr std::string_view kQueryKey = "query";

// Wanted says what an answer must hold beside its times and its number of rows.
enum class Wanted : uint8_t { Nothing, Sums, Result };

std::string queryMessage(uint64_t number, const DueQuery& query, Wanted wanted);

struct CommitMessage {
  struct Range {
    uint64_t partition;
    uint64_t first;
    uint64_t last;
    int64_t ingestTime;
  };

  int64_t time = 0;
  std::vector<Range> ranges;
};

struct AnswerMessage {
  uint64_t query = 0;
  std::string error;  // with one, the rest is empty
  int64_t start = 0;
  int64_t end = 0;
  ResultDigest digest;
  std::vector<std::array<uint64_t, 4>> result;  // of the state query
};

// This says that a run of events has been read from the source database's log.
struct CaptureMessage {
  int64_t time = 0;
  uint64_t firstEvent = 0;
  std::vector<int64_t> commitTimes;  // in the source
};

// This says how long a checkpoint or a chore of maintenance has taken.
struct UpkeepMessage {
  std::string metric;
  double seconds = 0;
};

using OutputMessage = std::variant<CommitMessage, AnswerMessage, CaptureMessage, UpkeepMessage>;

// Throws HostFailure if the text is not a valid message.
OutputMessage parseOutput(const std::string& text);
// Throws HostFailure unless the answer holds a valid result of the state query.
LineorderState stateIn(const AnswerMessage& answer);

}  // namespace limno
