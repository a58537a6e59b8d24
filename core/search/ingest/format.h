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

// A format's reader works on this context. Only the serial stage of the pipeline may change it.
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
  // Returns the plural name of what a limit counts, for showing to people.
  std::string (*recordsName)();
  // Returns how many nodes of a finished graph a limit would have left. It is null if the graph can't tell.
  NodeId (*nodesWithin)(const Graph& graph, uint64_t limit);
  bool (*recognizes)(const InputFile& file);
  // The files come in the byte order of their paths.
  void (*read)(const std::vector<InputFile>& files, ImportContext& context);
  // Returns whether a file next to one of this format is just another part of its download. It may be null.
  bool (*comesAlong)(const InputFile& file) = nullptr;
};

// Returns the formats in the order in which detection tries them.
std::span<const Format> formats();

// Returns null for "mixed" and for unknown names.
const Format* findFormat(std::string_view name);

// Throws InputError unless the name is empty or a format's.
void checkFormatName(const std::string& name);

// This is `nodesWithin` for formats whose first node is a record, and whose other nodes follow the record
// that introduces them.
NodeId nodesOfFirstRecords(const Graph& graph, uint64_t limit);

bool isBlank(const InputFile& file);

// Returns the start of the text, on one line.
std::string labelOf(std::string_view text);
void appendLabel(std::string_view text, std::string& labels);

Format dblpFormat();
Format movieLensFormat();
Format apacheFormat();
Format graphFormat();
Format tableFormat();
Format xmlFormat();
Format jsonFormat();
Format textFormat();

}  // namespace limno
