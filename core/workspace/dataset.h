#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/ingest/import.h"
#include "search/tasks/search_index.h"

namespace limno {

struct GeneratorChoice {
  std::string name;
  uint64_t scale = 0;
  uint64_t seed = 1;
};

inline bool isFormatOfTables(std::string_view format) {
  return format == "table" || format == "json" || format == "movielens" || format == "mixed";
}

struct DatasetInfo {
  std::string name;
  std::string format;
  int radius = 0;  // for searches that name none
  uint64_t records = 0;
  uint64_t nodes = 0;
  uint64_t edges = 0;
  uint64_t keywords = 0;
  std::string fingerprint;
  std::string created;
  std::vector<Warning> warnings;
  std::vector<std::string> notes;
  std::vector<TableLink> links;

  // The origin, a generator or else files, is kept so that a run can time the import.
  std::optional<GeneratorChoice> generator;
  ImportOptions source;     // with absolute paths
  std::string sourceStamp;  // stampOfFiles() at the import
  std::string tableKeys;    // [[table]] entries, as in a plan, that say how to read the files as tables

  uint64_t bytes = 0;   // on disk
  std::string problem;  // in a listing: why the file can't be opened

  bool mayHoldTables() const { return problem.empty() && !generator && isFormatOfTables(format); }
};

struct Dataset {
  DatasetInfo info;
  Graph graph;
};

struct IndexedDataset : Dataset {
  SearchIndex index;  // at the dataset's own radius
};

}  // namespace limno
