#include "support/processes.h"

#include <unistd.h>

#include <sstream>
#include <vector>

#include "base/child_process.h"

namespace limno {

std::map<int, std::string> descendants() {
  std::multimap<int, std::pair<int, std::string>> children;
  ChildProcess lister({"ps", "-A", "-ww", "-o", "ppid=,pid=,args="});
  while (const auto line = lister.readLine({})) {
    int parent = 0;
    int process = 0;
    std::istringstream(*line) >> parent >> process;
    if (process != lister.id()) children.emplace(parent, std::pair(process, *line));
  }
  std::map<int, std::string> found;
  for (std::vector open{getpid()}; !open.empty();) {
    const auto [first, last] = children.equal_range(open.back());
    open.pop_back();
    for (auto child = first; child != last; ++child) open.push_back(found.insert(child->second).first->first);
  }
  return found;
}

std::string commandLinesOfDescendants() {
  std::string lines;
  for (const auto& [process, line] : descendants()) lines += line + '\n';
  return lines;
}

}  // namespace limno
