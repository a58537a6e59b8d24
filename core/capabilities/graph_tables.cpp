#include "capabilities/graph_tables.h"

#include <fmt/format.h>

#include <fstream>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/paths.h"

namespace limno {
namespace {

void writePairs(const Rows<NodeId>& rows, std::string_view header, const std::string& path, const Job& job) {
  AtomicFile file(path);
  file.write(header);
  for (size_t row = 0; row < rows.size(); ++row) {
    if (row % 1024 == 0) job.checkpoint();
    const std::string first = fmt::format("{},", row);
    forEachDistinct(rows[row], [&](NodeId node, uint32_t) {
      const fmt::format_int second(node);
      file.write(first);
      file.write({second.data(), second.size()});
      file.write("\n");
    });
  }
  file.commit();
}

}  // namespace

std::string tablePath(const std::string& folder, std::string_view table) {
  return joinPath(folder, fmt::format("{}.csv", table));
}

void writeGraphTables(const Graph& graph, const std::string& folder, const Job& job) {
  AtomicFile words(tablePath(folder, "word"));
  words.write("id,text\n");
  for (KeywordId id = 0; id < graph.keywordCount(); ++id)
    words.write(fmt::format("{},{}\n", id, graph.keyword(id)));
  words.commit();
  writePairs(graph.postings, "word,node\n", tablePath(folder, "holding"), job);
  writePairs(graph.neighbors, "source,target\n", tablePath(folder, "edge"), job);
}

void readTable(const std::string& path, const Job& job, const std::function<void(std::string_view)>& take) {
  constexpr size_t kPieceBytes = size_t{1} << 18U;
  std::ifstream file(path, std::ios::binary);
  std::string rest;
  if (!std::getline(file, rest)) throw InputError({path}, phrase("can't be read: {}", lastSystemError()));
  for (std::string piece; file;) {
    job.checkpoint();
    piece.resize(kPieceBytes);
    piece.resize(static_cast<size_t>(file.read(piece.data(), kPieceBytes).gcount()));
    if (std::getline(file, rest)) piece.append(rest) += '\n';
    if (!piece.empty()) take(piece);
  }
}

}  // namespace limno
