// The file has a header, and then each array after its size in bytes, padded to 8 bytes. It is given the
// dataset's time of last change, so any later write to it shows.

#include "workspace/index_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <utility>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/paths.h"
#include "workspace/padded_parts.h"

namespace limno {
namespace {

// Raise this whenever the layout or the meaning of an array changes. Older files are then built anew.
constexpr uint64_t kIndexLayout = 1;

struct IndexHeader {
  uint64_t layout;
  DatasetStamp dataset;
  int64_t radius;
  double meanLength;
  uint64_t hash;
};

template <class Index, class Visit>
void forEachSavedArray(Index& index, const Visit& visit) {
  forEachIndexArray(index.regions, visit);
  visit(index.keywordCounts);
}

template <class T>
std::string_view bytesOfValue(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

uint64_t hashOfIndex(const SearchIndex& index) {
  uint64_t hash =
      hashBytes(bytesOfValue(index.regions.meanLength), static_cast<uint64_t>(index.regions.radius));
  forEachSavedArray(index, [&](const auto& array) { hash = hashBytes(array.bytes(), hash); });
  return hash;
}

void writeIndexFile(const SearchIndex& index, const DatasetStamp& dataset, const std::string& path) {
  makePrivateFolder(parentFolder(path));
  AtomicFile file(path);
  file.write(bytesOfValue(IndexHeader{kIndexLayout, dataset, index.regions.radius, index.regions.meanLength,
                                      hashOfIndex(index)}));
  forEachSavedArray(index, [&](const auto& array) {
    const std::string_view bytes = array.bytes();
    file.write(bytesOfValue(uint64_t{bytes.size()}));
    writePadded(file, bytes);
  });
  file.commit();
  constexpr int64_t kNanoseconds = 1'000'000'000;
  const timespec changed{dataset.changed / kNanoseconds, dataset.changed % kNanoseconds};
  const std::array times{changed, changed};
  utimensat(AT_FDCWD, path.c_str(), times.data(), 0);
}

std::optional<SearchIndex> mapIndexFile(const std::string& path, const DatasetStamp& dataset, bool verifies) {
  const auto file = std::make_shared<const MappedFile>(path);
  std::string_view rest = file->bytes();
  bool isWhole = true;
  const auto take = [&](uint64_t bytes) {
    const std::optional<std::string_view> part = takePadded(rest, bytes);
    isWhole = isWhole && part;
    return part.value_or("");
  };
  const auto takeValue = [&](auto value) {
    take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    return value;
  };

  const IndexHeader header = takeValue(IndexHeader{});
  if (header.layout != kIndexLayout || header.dataset != dataset || file->changed() != dataset.changed)
    return std::nullopt;
  SearchIndex index{{.radius = static_cast<int>(header.radius), .meanLength = header.meanLength}};
  forEachSavedArray(
      index, [&]<class T>(SharedArray<T>& array) { array = arrayIn<T>(take(takeValue(uint64_t{})), file); });
  if (!isWhole || !rest.empty() || (verifies && hashOfIndex(index) != header.hash)) return std::nullopt;
  return index;
}

}  // namespace

void tryToWriteIndexFile(const SearchIndex& index, const DatasetStamp& dataset, const std::string& path) {
  try {
    writeIndexFile(index, dataset, path);
  } catch (const std::runtime_error&) {
    removeTree(path);
  }
}

std::optional<SearchIndex> readIndexFile(const std::string& path, const DatasetStamp& dataset,
                                         bool verifies) {
  try {
    return mapIndexFile(path, dataset, verifies);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace limno
