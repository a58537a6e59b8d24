#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/suite.h"
#include "search/ingest/import.h"

namespace limno {

// A GraphSource says where a run's graphs come from: files to import or, failing those, a saved dataset.
struct GraphSource {
  ImportOptions files;  // its limit is the most that any scale gets
  std::string datasetFile;

  bool importsFiles() const { return datasetFile.empty(); }
  // Returns the same source with no more than this many records.
  GraphSource upTo(std::optional<uint64_t> records) const;
  Imported load(const Job& job) const;
};

struct PlanSource {
  GraphSource source;
  std::string name;
  std::vector<std::string> warnings;
};

// If the plan's data is generated, this writes its files into the scratch folder.
PlanSource findPlanSource(const SuiteContext& context);

}  // namespace limno
