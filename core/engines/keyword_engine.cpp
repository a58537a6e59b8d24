#include "engines/keyword_engine.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "text/strings.h"

namespace limno {

std::string hashOfCenters(const std::vector<NodeId>& centers) {
  return hashText(
      hashBytes({reinterpret_cast<const char*>(centers.data()), centers.size() * sizeof(NodeId)}));
}

std::vector<std::string> keywordTasks() {
  return {"rank"};
}

void checkTaskName(const std::string& task) {
  const std::vector<std::string> known = keywordTasks();
  if (std::ranges::find(known, task) != known.end()) return;
  throw InputError(withSuggestion(phrase("unknown task '{}'", excerpt(task)), task, known));
}

}  // namespace limno
