#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/machine.h"
#include "bench.h"

int main(int argc, char** argv) {
  using namespace limno;
  const std::array<std::pair<std::string, void (*)(Bench&)>, 9> parts{{{"building", benchBuilding},
                                                                       {"rank", benchRank},
                                                                       {"shapes", benchShapes},
                                                                       {"release", benchAgainstRelease},
                                                                       {"linked", benchLinkedAgainstRelease},
                                                                       {"peers", benchPeers},
                                                                       {"growth", benchGrowth},
                                                                       {"hubs", benchHubs},
                                                                       {"full", benchFullSize}}};
  const std::vector<std::string> wanted(argv + std::min(argc, 2), argv + argc);
  const auto isPart = [&](const std::string& name) {
    return std::ranges::any_of(parts, [&](const auto& part) { return part.first == name; });
  };
  if (argc < 2 || !std::ranges::all_of(wanted, isPart)) {
    fmt::print(stderr,
               "usage: limno-engine-bench DBLP_FILE "
               "[building|rank|shapes|release|linked|peers|growth|hubs|full]…\n");
    return 2;
  }

  Bench bench(argv[1]);
  int exit = 0;
  for (const auto& [name, measure] : parts) {
    if (!wanted.empty() && std::ranges::count(wanted, name) == 0) continue;
    fmt::print(stderr, "Measuring: {}\n", name);
    try {
      measure(bench);
    } catch (const std::exception& error) {
      fmt::print(stderr, "error: {}: {}\n", name, error.what());
      exit = 1;
    }
  }
  auto machine = describeMachine();
  fmt::print("{}, {} cores, {}; {}, {}\n\n{}", machine["cpu"], machine["cores"], machine["memory"],
             machine["compiler"], machine["build"], tableText(bench.table()));
  return exit;
}
