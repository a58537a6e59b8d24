#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/warnings.h"
#include "search/graph/graph_builder.h"
#include "search/ingest/import.h"
#include "tables/input_file.h"

namespace limno {

// What a format's reader works on. Only the serial stage of the pipeline may change it.
struct ImportContext {
  const ImportOptions& options;
  const Job& job;
  Warnings warnings;
  GraphBuilder graph;
  std::vector<std::string> notes;
  std::vector<std::string> columns;
  std::vector<TableLink> links;
  uint64_t records = 0;  // of the format being read
  int radius = 0;        // of the format being read, unless its files say otherwise
  uint64_t totalBytes = 0;
  uint64_t finishedBytes = 0;

  bool limitReached() const { return options.limit && records >= *options.limit; }
};

struct Format {
  std::string_view name;
  int radius;
  // What a limit counts, in the plural, for people.
  std::string (*recordsName)();
  // How many nodes of a finished graph a limit would have left; null where the graph doesn't tell.
  NodeId (*nodesWithin)(const Graph& graph, uint64_t limit);
  bool (*recognizes)(const InputFile& file);
  // The files come in the byte order of their paths.
  void (*read)(const std::vector<InputFile>& files, ImportContext& context);
  // Whether a file beside one of this format is the rest of its download. May be null.
  bool (*comesAlong)(const InputFile& file) = nullptr;
};

// In the order in which they are tried.
std::span<const Format> formats();

// Null for "mixed" and unknown names.
const Format* findFormat(std::string_view name);

// Throws InputError unless the name is empty or a format's.
void checkFormatName(const std::string& name);

// For formats whose first node is a record, and whose other nodes follow the record that brings them.
NodeId nodesOfFirstRecords(const Graph& graph, uint64_t limit);

bool isBlank(const InputFile& file);

// The start of a text, on one line.
std::string labelOf(std::string_view text);

Format dblpFormat();
Format movieLensFormat();
Format apacheFormat();
Format graphFormat();
Format tableFormat();
Format xmlFormat();
Format jsonFormat();
Format textFormat();

}  // namespace limno
