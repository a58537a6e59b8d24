#include "base/process_memory.h"

#ifdef __APPLE__
#include <libproc.h>
#include <sys/resource.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "base/paths.h"

namespace limno {

#ifdef __APPLE__

uint64_t peakMemoryOfProcessTree(int process) {
  rusage_info_v4 usage{};
  proc_pid_rusage(process, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&usage));
  uint64_t bytes = usage.ri_lifetime_max_phys_footprint;
  std::vector<pid_t> children(4096);
  proc_listchildpids(process, children.data(), static_cast<int>(children.size() * sizeof(pid_t)));
  for (const pid_t child : children) bytes += child > 0 ? peakMemoryOfProcessTree(child) : 0;
  return bytes;
}

#else

namespace {

struct Process {
  int id;
  uint64_t peak;
  uint64_t shared;
};

std::multimap<int, Process> processesByParent() {
  std::multimap<int, Process> processes;
  for (const std::string& name : namesInFolder("/proc")) {
    const auto id = static_cast<int>(std::strtol(name.c_str(), nullptr, 10));
    if (id == 0) continue;
    std::map<std::string, uint64_t> numbers;
    std::ifstream status(joinPath("/proc/" + name, "status"));
    for (std::string key, rest; std::getline(status, key, ':') && std::getline(status, rest);)
      numbers[key] = std::strtoull(rest.c_str(), nullptr, 10);
    processes.emplace(numbers["PPid"], Process{id, numbers["VmHWM"] * 1024,
                                               (numbers["RssFile"] + numbers["RssShmem"]) * 1024});
  }
  return processes;
}

}  // namespace

uint64_t peakMemoryOfProcessTree(int process) {
  const std::multimap<int, Process> processes = processesByParent();
  std::vector<Process> family;
  for (const auto& [parent, member] : processes) {
    if (member.id == process) family.push_back(member);
  }
  uint64_t own = 0;
  uint64_t shared = 0;
  for (size_t i = 0; i < family.size(); ++i) {
    own += family[i].peak - std::min(family[i].peak, family[i].shared);
    shared = std::max(shared, family[i].shared);
    for (auto [child, end] = processes.equal_range(family[i].id); child != end; ++child)
      family.push_back(child->second);
  }
  return own + shared;
}

#endif

}  // namespace limno
