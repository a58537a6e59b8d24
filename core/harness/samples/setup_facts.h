#pragma once

#include <string>

#include "harness/samples/run_record.h"

namespace limno {

// What a run's environment tells of one set-up's engine, each under a key such as "version of duckdb". Any
// may be empty.
struct SetupFacts {
  std::string version;
  std::string storage;
  std::string access;
  std::string sql;              // a hash, where the plan names a file
  std::string tablesOf;         // the set-up that loaded them, if another did
  std::string settings;         // of its tables, in the changes suite
  std::string partialSettings;  // of the one that has updates of a few columns
};

Properties propertiesOf(const std::string& setup, const SetupFacts& facts);
SetupFacts factsOfSetup(const RunRecord& record, const std::string& setup);

}  // namespace limno
