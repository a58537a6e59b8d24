#include "search/graph/label_store.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <limits>

#include "base/error.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "base/programs.h"

namespace limno {
namespace {

// The default is not /tmp, because that is often held in memory.
std::string spillFolder() {
  const std::string chosen = environmentVariable("TMPDIR");
  return chosen.empty() ? "/var/tmp" : chosen;
}

}  // namespace

void LabelStore::spill() {
  if (!file_.isOpen()) {
    std::string path = joinPath(spillFolder(), "limno-labels-XXXXXX");
    file_ = Descriptor(mkostemp(path.data(), O_CLOEXEC));
    if (!file_.isOpen()) {
      mostInMemory_ = std::numeric_limits<size_t>::max();
      return;
    }
    unlink(path.c_str());
  }
  if (!file_.writeAll({bytes_.data(), bytes_.size()})) {
    throw std::runtime_error(
        phrase("the labels of a large graph can't be written to {}: {}; set TMPDIR to a folder with room",
               spillFolder(), lastSystemError()));
  }
  bytes_.resize(0);
}

Rows<char> LabelStore::finish() {
  if (!file_.isOpen()) return makeRows(std::move(offsets_), std::move(bytes_));
  spill();
  bytes_ = {};
  const auto mapped = std::make_shared<const MappedFile>(file_, spillFolder());
  return {SharedArray<uint64_t>(std::move(offsets_)), SharedArray<char>(mapped->bytes(), mapped)};
}

}  // namespace limno
