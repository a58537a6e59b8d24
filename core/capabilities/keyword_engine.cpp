#include "capabilities/keyword_engine.h"

#include "base/hash.h"
#include "base/machine.h"

namespace limno {

std::optional<uint64_t> KeywordEngine::peakMemory() const {
  return peakMemoryBytes();
}

std::string hashOfCenters(std::span<const NodeId> centers) {
  return hashText(
      hashBytes({reinterpret_cast<const char*>(centers.data()), centers.size() * sizeof(NodeId)}));
}

std::vector<Task> sqlTasks() {
  return {Task::Match, Task::Connect, Task::Aggregate, Task::Similar};
}

}  // namespace limno
