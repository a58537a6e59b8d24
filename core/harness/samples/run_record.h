#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/samples/asked_query.h"
#include "harness/samples/profile.h"
#include "harness/samples/sample.h"

namespace limno {

// A run's status is one of these two or, once it has ended by itself or by Cancel, the name of a Status.
constexpr const char* kRunning = "running";
constexpr const char* kInterrupted = "interrupted";  // its process died

using Properties = std::map<std::string, std::string>;

// In the environment, this starts the key of each translated query, as in "translation of q3 for spark".
constexpr std::string_view kTranslationFact = "translation of ";

// A record holds all that is known about a run besides its samples.
struct RunRecord {
  int64_t id = 0;
  std::string status = kRunning;
  std::string label;
  std::string note;
  std::string started;  // UTC
  std::string finished;
  std::string planName;
  std::string plan;  // TOML with every default spelled out
  std::string suite;
  std::string data;        // its name, for people
  std::string scaleName;   // what a scale counts: the name of a format
  Properties environment;  // machine, versions, threads, window or batch
  // Two runs are comparable only if they agree on these: the fingerprints of data and queries, and whatever
  // shapes the answers.
  Properties conditions;
  std::vector<std::string> warnings;
  std::string error;  // what ended it early

  bool operator==(const RunRecord&) const = default;
};

inline bool hasProblem(const RunRecord& record) {
  return record.status == kInterrupted ||
         (record.status != kRunning && isProblem(parseStatus(record.status)));
}

inline bool ranToItsEnd(const RunRecord& record) {
  return record.status != kRunning && record.status != kInterrupted &&
         record.status != statusName(Status::Canceled) && record.error.empty();
}

struct RecordedRun {
  RunRecord record;
  std::vector<Sample> samples;
  std::vector<Profile> profiles;
  std::vector<AskedQuery> queries;
};

}  // namespace limno
