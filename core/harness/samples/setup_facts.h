#pragma once

#include <string>

#include "harness/samples/run_record.h"

namespace limno {

// A run's environment holds these facts about one set-up's engine, each under a key such as "version of
// duckdb". Any of them may be empty.
struct SetupFacts {
  std::string version;
  std::string storage;
  std::string access;
  std::string budget;           // its cores and memory
  std::string sql;              // a hash, where the plan names a file
  std::string tablesOf;         // the set-up that loaded its tables, if another did
  std::string settings;         // of its tables, in the changes suite
  std::string partialSettings;  // of its table for partial updates
};

Properties propertiesOf(const std::string& setup, const SetupFacts& facts);
// Returns the names of the set-ups that have started, without a look at the samples.
std::vector<std::string> startedSetups(const RunRecord& record);
SetupFacts factsOfSetup(const RunRecord& record, const std::string& setup);

}  // namespace limno
