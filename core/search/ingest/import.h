#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/job.h"
#include "base/warnings.h"
#include "search/graph/graph.h"

namespace limno {

struct ImportOptions {
  std::vector<std::string> paths;  // files and folders
  std::string format;              // empty: detect it
  std::optional<uint64_t> limit;
  bool strict = false;
  bool splitDays = false;  // logs: the same minute of different days is two nodes
  // This says whether the first row of a table or node.csv names the columns. If unset, the reader guesses.
  std::optional<bool> header;
  std::optional<int> indexBase;  // the number of the first node in edge.csv; 0 unless given
  // These correct the links between tables. Each is "table.column=table.key", or "table.column=" for none.
  std::vector<std::string> links;
  size_t chunkBytes = 64U << 10U;  // how much text one task parses; no result depends on it
};

// A TableLink says that a column refers to a key. Both are written as "table.column".
struct TableLink {
  std::string from;
  std::string to;
  uint64_t references = 0;  // that found their row
};

struct Imported {
  Graph graph;
  std::string format;    // "mixed" for several
  int radius = 0;        // what suits the format, whatever it costs on this graph
  uint64_t records = 0;  // what the limit counts; of several formats, the most
  std::vector<Warning> warnings;
  std::vector<std::string> notes;    // things to know that are no fault, such as skipped files
  std::vector<std::string> columns;  // of all tables
  std::vector<TableLink> links;
};

// Reads files into a graph, in parallel. The result does not depend on the number of threads.
Imported importData(const ImportOptions& options, const Job& job = {});

struct Detection;
// Does the same as importData(), for files that are already sorted into formats.
Imported importDetected(const Detection& detection, const ImportOptions& options, const Job& job = {});

}  // namespace limno
