#include "support/fuzz_targets.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "base/hash.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "search/ease/searcher.h"
#include "search/graph/graph_check.h"
#include "search/ingest/detection.h"
#include "search/queries/query_file.h"
#include "support/graphs.h"
#include "tables/answers/expected_result.h"
#include "tables/sql/schema.h"
#include "tables/staging/staging.h"
#include "tables/values/value_format.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "workspace/dataset_file.h"

namespace limno {
namespace {

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

std::string outcomeOf(const Part& part, ImportOptions options, size_t chunkBytes) {
  options.chunkBytes = chunkBytes;
  try {
    const Imported imported = importDetected({{part}}, options);
    require(isWellFormed(imported.graph), "the graph is not well-formed");
    std::vector<std::string> lines = describeNodes(imported.graph);
    std::ranges::transform(imported.warnings, std::back_inserter(lines), &Warning::text);
    return joined(lines, "\n");
  } catch (const InputError&) {
    return "refused";
  }
}

// The first byte chooses the format, the limit and the size of the chunks.
void fuzzFormats(std::string_view bytes, const std::vector<std::string_view>& formatNames) {
  if (bytes.empty()) return;
  const size_t choice = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  Part part{findFormat(formatNames[choice % formatNames.size()])};
  try {
    const size_t split = bytes.find('\f');
    part.files.push_back(fileInMemory("node.csv", std::string(bytes.substr(0, split))));
    if (split != std::string_view::npos)
      part.files.push_back(fileInMemory("edge.csv", std::string(bytes.substr(split + 1))));
  } catch (const InputError&) {
    return;
  }
  for (const Format& format : formats()) format.recognizes(part.files.front());
  const ImportOptions options{.limit = choice >= 192 ? std::optional<uint64_t>(2) : std::nullopt};
  const std::string whole = outcomeOf(part, options, size_t{1} << 13U);
  const std::string cut = outcomeOf(part, options, 1 + choice / 4 % 16);
  require(whole == cut, "chunks change the result from\n" + whole + "\nto\n" + cut);
}

void requireStagedValues(const StagedTable& table) {
  uint64_t rows = 0;
  readStagedRows(table, {}, [&](std::span<const Cell> cells) {
    ++rows;
    require(cells.size() == table.columns.size(), "a staged row has another width");
    for (size_t column = 0; column < cells.size(); ++column) {
      const ValueFormat plain{table.columns[column].type};
      std::string again;
      require(cells[column].isEmpty() || (plain.append(cells[column].text, again) &&
                                          (plain.type == ColumnType() || again == cells[column].text)),
              "a staged value is not plain: " + std::string(cells[column].text));
    }
  });
  require(rows == table.rows, "the staged rows are miscounted");
}

std::string stagedOutcomeOf(const TableSource& source, const StagingOptions& options) {
  std::vector<std::string> warnings;
  StagedTable table;
  try {
    table = stageTable(source, options, warnings, {});
  } catch (const InputError&) {
    return "refused";
  }
  requireStagedValues(table);
  return columnList(table.columns) + std::string(MappedFile(table.path).bytes());
}

template <class Work>
void allowRefusal(const Work& work) {
  try {
    work();
  } catch (const InputError&) {
    return;
  }
}

template <class T>
void overwrite(SharedArray<T>& array, size_t place, uint8_t value) {
  Buffer<T> items;
  items.append(array.span());
  if (place >= items.size()) items.resize(value % (items.size() + 2));
  if (place < items.size()) items[place] = static_cast<T>(value > 250 ? ~uint64_t{0} - value : value);
  array = SharedArray<T>(std::move(items));
}

// Each three bytes name an array, a place in it and a value.
Graph damagedGraph(std::string_view bytes) {
  static const Graph kSound = exampleGraph();
  Graph graph = kSound;
  for (; bytes.size() >= 3; bytes.remove_prefix(3)) {
    int array = static_cast<unsigned char>(bytes[0]) % 11;
    const auto visit = [&](auto& candidate) {
      if (array-- == 0)
        overwrite(candidate, static_cast<unsigned char>(bytes[1]) % 64, static_cast<uint8_t>(bytes[2]));
    };
    const auto visitRows = [&](auto&... rows) { ((visit(rows.offsets), visit(rows.values)), ...); };
    visitRows(graph.neighbors, graph.keywords, graph.postings, graph.vocabulary, graph.labels);
    visit(graph.kinds);
  }
  return graph;
}

// Returns the bytes as a file's header, under a preamble that fits them.
std::string withPreamble(std::string_view header) {
  const auto length = static_cast<uint32_t>(header.size());
  const uint64_t hash = hashBytes(header);
  std::string file("LIMNODS\n\1\0\0\0", 12);
  file.append(reinterpret_cast<const char*>(&length), sizeof length)
      .append(reinterpret_cast<const char*>(&hash), sizeof hash)
      .append(header);
  file.resize((file.size() + 7) / 8 * 8);
  return file;
}

}  // namespace

void fuzzMarkup(std::string_view bytes) {
  fuzzFormats(bytes, {"dblp", "xml", "json"});
}

void fuzzDelimited(std::string_view bytes) {
  fuzzFormats(bytes, {"table", "movielens", "graph"});
}

// The first byte chooses the file's ending, the declarations and the size of the chunks.
void fuzzTables(std::string_view bytes) {
  if (bytes.empty()) return;
  static const ScratchFolder kFolder(makeTemporaryFolder());
  const size_t choice = static_cast<unsigned char>(bytes.front());
  const std::string text(bytes.substr(1));
  const std::string path =
      joinPath(kFolder.path(), std::array{"t.csv", "t.tsv", "t.tbl", "t.json"}.at(choice % 4));
  std::ofstream(path, std::ios::binary) << text;
  TableSource source{"t", {path}};
  if (choice >= 192) source.columns = columnsOf({"a decimal(9,2)", "b timestamp", "c integer"});
  const std::string whole = stagedOutcomeOf(source, {kFolder.path()});
  const std::string cut =
      stagedOutcomeOf(source, {.folder = kFolder.path(), .chunkBytes = 1 + choice / 4 % 16});
  require(whole == cut, "chunks change the table from\n" + whole + "\nto\n" + cut);

  std::vector<std::string> warnings;
  allowRefusal([&] {
    const ExpectedResult expected = readExpectedResult(path, warnings);
    expected.readFor(expected.written);
    expected.readFor({expected.written.columns});
  });
  const auto quoting = static_cast<SqlQuoting>(choice % 3);
  allowRefusal([&] { Schema().add(splitStatements(text, quoting), "schema.sql", warnings); });
  allowRefusal([&] { queriesOfScript(splitStatements(text, quoting), "q.sql", quoting); });
}

void fuzzLogs(std::string_view bytes) {
  fuzzFormats(bytes, {"apache", "text"});
}

void fuzzQueries(std::string_view bytes) {
  std::string text(bytes);
  repairUtf8(text);
  QuerySet set;
  try {
    set = parseQueryFile(text, "queries");
  } catch (const InputError&) {
    return;
  }
  require(parseQueryFile(queryFileText(set), "queries") == set,
          "the queries read back differently:\n" + queryFileText(set));
}

void fuzzDataset(std::string_view bytes) {
  static const ScratchFolder kFolder(makeTemporaryFolder());
  const std::string path = joinPath(kFolder.path(), "dataset");
  if (bytes.starts_with('L') || bytes.starts_with('{')) {
    std::ofstream(path, std::ios::binary)
        << (bytes.starts_with('L') ? std::string(bytes) : withPreamble(bytes));
  } else {
    writeDatasetFile({{.radius = 2}, damagedGraph(bytes)}, path);
  }
  try {
    const auto [info, graph] = readDatasetFile(path);
    require(describeNodes(graph).size() == graph.nodeCount(), "nodes are missing");
    const Searcher searcher(graph, buildRegionIndex(graph, info.radius));
    for (const RankQuery& query : {RankQuery{{"graph"}}, RankQuery{{"keyword", "lake", "search"}}})
      searcher.rank(query);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace limno
