#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/job.h"
#include "base/warnings.h"
#include "graph/graph.h"

namespace limno {

struct ImportOptions {
  std::vector<std::string> paths;  // files and folders
  std::string format;              // empty: detect it
  std::optional<uint64_t> limit;
  bool strict = false;
  bool splitDays = false;           // logs: the same minute of different days is two nodes
  size_t chunkBytes = 256U << 10U;  // how much text one task parses; no result depends on it
};

struct Imported {
  Graph graph;
  std::string format;    // "mixed" for several
  int radius = 0;        // what suits the format, whatever it costs on this graph
  uint64_t records = 0;  // what the limit counts; of several formats, the most
  std::vector<Warning> warnings;
  std::vector<std::string> notes;  // things to know that are no fault, such as skipped files
};

// Reads files into a graph, in parallel. The result does not depend on the number of threads.
Imported importData(const ImportOptions& options, const Job& job = {});

}  // namespace limno
