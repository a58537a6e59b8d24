// This part measures importing, indexing and opening.

#include <pugixml.hpp>

#include "base/mapped_file.h"
#include "bench.h"
#include "capabilities/keyword_engine.h"
#include "harness/driver.h"
#include "harness/timing/timing.h"
#include "workspace/datasets.h"

namespace limno {

void benchBuilding(Bench& bench) {
  constexpr int kRounds = 21;
  const ImportOptions options{.paths = {bench.papersFile()}};
  const Workspace workspace(bench.path("workspace"));
  const Graph graph = importDataset(workspace, options, "papers").dataset.graph;

  // pugixml is quickest in place, on bytes that are in memory already.
  const Contender parse = [&] {
    std::string bytes(MappedFile(bench.papersFile()).bytes());
    pugi::xml_document document;
    return timeOnce([&] {
      if (!document.load_buffer_inplace(bytes.data(), bytes.size(), pugi::parse_default, pugi::encoding_utf8))
        throw std::runtime_error("pugixml can't parse the papers");
    });
  };
  const Contender import = [&] {
    Imported imported;
    return timeOnce([&] { imported = importData(options); });
  };
  const Contender open = [&] {
    Dataset dataset;
    return timeOnce([&] { dataset = openDataset(workspace, "papers"); });
  };
  const Contender index = [&] {
    const auto engine = startEngine<KeywordEngine>(readySetup("ease"), "", {});
    return timeOnce([&] { engine->load({graph, "", 2}, {}); });
  };

  const std::vector<double> seconds =
      race({parse, withThreads(2, import), withThreads(1, import), withThreads(2, open),
            withThreads(2, index), withThreads(1, index)},
           kRounds);
  bench.addAtMost("Import against pugixml's bare parse", against(seconds[1], seconds[0]),
                  seconds[1] / seconds[0], 1);
  bench.addAtLeast("Opening a saved dataset against importing it", against(seconds[3], seconds[1]),
                   seconds[1] / seconds[3], 20);
  bench.addAtLeast("Import, two threads against one", against(seconds[1], seconds[2]),
                   seconds[2] / seconds[1], 1.7);
  bench.addAtLeast("Index, two threads against one", against(seconds[4], seconds[5]), seconds[5] / seconds[4],
                   1.7);
}

}  // namespace limno
