// This part measures the built-in engine against SQLite, its FTS5, DuckDB and PostgreSQL, each with its
// defaults.

#include <algorithm>
#include <array>

#include "bench.h"

namespace limno {

void benchPeers(Bench& bench) {
  bench.papersFile();
  const Analysis run = bench.run(R"(
      source = "papers.xml"
      engines = ["ease", "sqlite", "sqlite-fts5", "duckdb", "postgres"]
      tasks = ["rank", "match", "connect", "aggregate", "similar"]
      threads = 2
      repetitions = 3
      queries = {single = 10, random = [5, 10], connected = [5, 10], sampled = [3]})");
  const auto timeOf = [&](const std::string& setup, const std::string& step, const std::string& group) {
    return rowOf(run, setup, step, group).median.value;
  };
  const auto compare = [&](const std::string& step, const std::string& group) {
    std::vector<std::string> peers{"sqlite", "duckdb", "postgres"};
    if (step != "connect") peers.emplace_back("sqlite-fts5");
    const std::string fastest =
        std::ranges::min(peers, {}, [&](const std::string& peer) { return timeOf(peer, step, group); });
    const double own = timeOf("ease", step, group);
    const double theirs = timeOf(fastest, step, group);
    const double byTime = theirs > 1e-3 ? 10 : 2;
    bench.addAtLeast((group.empty() ? "Index" : step + " " + group) + " against " + fastest,
                     against(own, theirs), theirs / own, group.empty() ? 1 : byTime);
  };

  compare("index", "");
  // The peers build their postings in that step, and ease has them from its import, which also parses the
  // XML.
  const double building = timeOf("ease", "import", "") + timeOf("ease", "index", "");
  const double theirBuilding = std::min({timeOf("sqlite", "index", ""), timeOf("sqlite-fts5", "index", ""),
                                         timeOf("duckdb", "index", ""), timeOf("postgres", "index", "")});
  bench.note("Import and index together against the same", against(building, theirBuilding),
             theirBuilding / building);
  for (const char* task : {"match", "connect", "aggregate", "similar"}) {
    for (const char* group : {"single", "random-5", "random-10", "connected-5", "connected-10", "sampled-3"})
      compare(task, group);
  }
  for (const std::string group : {"single", "random-5", "random-10"}) {
    const double own = timeOf("ease", "rank", group);
    const double theirs = timeOf("sqlite", "connect", group);
    const std::string what = "rank " + group + " against sqlite's connect";
    if (group == "single") {
      bench.addAtLeast(what, against(own, theirs), theirs / own, 5);
    } else {
      bench.note(what, against(own, theirs), theirs / own);
    }
  }
}

}  // namespace limno
