#include "base/other_programs.h"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/clock.h"
#include "base/paths.h"

namespace limno {
namespace {

ProcessTable currentProcesses() {
  ProcessTable all;
  for (const std::string& name : namesInFolder("/proc")) {
    if (name.find_first_not_of("0123456789") != std::string::npos) continue;
    if (const std::optional<ProcessStatus> status = processStatusOf(std::stoi(name)))
      all[std::stoi(name)] = *status;
  }
  return all;
}

// Returns the process, its parent, and so on.
std::set<int> lineageOf(int process, const ProcessTable& all) {
  std::set<int> lineage;
  while (lineage.insert(process).second && all.contains(process)) process = all.at(process).parent;
  return lineage;
}

// An engine that is killed along with its host is adopted by one of our ancestors, and takes a while to go.
ProcessTable othersAmong(const ProcessTable& all, const ProcessTable& atStart, int self) {
  const std::set<int> ancestors = lineageOf(self, all);
  ProcessTable others;
  for (const auto& [process, status] : all) {
    const bool mayBeOurOrphan = !atStart.contains(process) && ancestors.contains(status.parent) &&
                                (status.hasEnded || !all.contains(status.group));
    if (mayBeOurOrphan || lineageOf(process, all).contains(self)) continue;
    others[process] = status;
    if (ancestors.contains(process)) others[process].endedChildrensSeconds = 0;
  }
  return others;
}

double totalSecondsOf(const ProcessTable& processes) {
  double total = 0;
  for (const auto& [process, status] : processes) total += status.ownSeconds + status.endedChildrensSeconds;
  return total;
}

}  // namespace

double secondsOfOthers(const ProcessTable& atStart, const ProcessTable& atEnd, int self) {
  const ProcessTable others = othersAmong(atEnd, atStart, self);
  double ofTheLiving = 0;
  for (const auto& [process, status] : others)
    ofTheLiving +=
        std::max(0.0, status.ownSeconds - (atStart.contains(process) ? atStart.at(process).ownSeconds : 0));
  // The total also has short-lived programs, such as a build's compilers, but falls if an old one ends
  // unseen.
  return std::max(ofTheLiving, totalSecondsOf(others) - totalSecondsOf(othersAmong(atStart, atStart, self)));
}

OtherPrograms::OtherPrograms() : start_(steadySeconds()), atStart_(currentProcesses()) {}

std::optional<double> OtherPrograms::busyCores() const {
  const double elapsed = steadySeconds() - start_;
  if (elapsed < 2 || !isFolder("/proc/self")) return {};
  return secondsOfOthers(atStart_, currentProcesses(), getpid()) / elapsed;
}

}  // namespace limno
