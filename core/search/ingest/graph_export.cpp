#include "search/ingest/graph_export.h"

#include "base/atomic_file.h"
#include "base/paths.h"
#include "base/phrase.h"
#include "search/ingest/graph_side_file.h"

namespace limno {

std::vector<std::string> graphFilesIn(const std::string& folder) {
  return {joinPath(folder, "node.csv"), joinPath(folder, "edge.csv"),
          joinPath(folder, std::string(kSideFileName))};
}

std::vector<std::string> exportGraph(const Graph& graph, int radius, const std::string& folder,
                                     const Job& job) {
  std::vector<std::string> paths = graphFilesIn(folder);
  AtomicFile nodes(paths[0]);
  AtomicFile edges(paths[1]);
  AtomicFile captions(paths[2]);
  captions.write(sideFileHeader(radius));
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    if (node % 1024 == 0) job.report(phrase("Exporting"), static_cast<double>(node) / graph.nodeCount());
    std::string_view gap;
    for (const KeywordId keyword : graph.keywords[node]) {
      nodes.write(std::exchange(gap, " "));
      nodes.write(graph.keyword(keyword));
    }
    nodes.write("\n");
    for (const NodeId neighbor : graph.neighbors[node]) {
      if (neighbor > node) edges.write(fmt::format("{},{}\n", node, neighbor));
    }
    captions.write(sideFileLine(graph.kind(node), graph.label(node)));
  }
  AtomicFile::commitAll({&nodes, &edges, &captions});
  return paths;
}

}  // namespace limno
