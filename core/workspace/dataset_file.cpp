#include "workspace/dataset_file.h"

#include <array>
#include <bit>
#include <cstring>

#include "base/atomic_file.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/mapped_file.h"
#include "base/parallel.h"
#include "search/graph/graph_check.h"
#include "workspace/dataset_json.h"
#include "workspace/padded_parts.h"

namespace limno {
namespace {

static_assert(std::endian::native == std::endian::little, "arrays are stored as they lie in memory");

constexpr std::array<char, 8> kMagic{'L', 'I', 'M', 'N', 'O', 'D', 'S', '\n'};
constexpr uint32_t kVersion = 1;
constexpr size_t kBlockBytes = size_t{16} << 20U;  // between checkpoints

struct Preamble {
  std::array<char, 8> magic;
  uint32_t version;
  uint32_t headerBytes;
  uint64_t headerHash;
};

// Visits the arrays in the order in which the file stores them.
template <class GraphType, class Visit>
void forEachArray(GraphType& graph, const Visit& visit) {
  const auto visitRows = [&](auto& rows) {
    visit(rows.offsets);
    visit(rows.values);
  };
  visitRows(graph.neighbors);
  visitRows(graph.keywords);
  visitRows(graph.postings);
  visitRows(graph.vocabulary);
  visitRows(graph.labels);
  visit(graph.kinds);
}

template <class Visit>
void forEachBlock(const Graph& graph, const Job& job, const Visit& visit) {
  forEachArray(graph, [&](const auto& array) {
    for (size_t at = 0; at == 0 || at < array.bytes().size(); at += kBlockBytes) {
      job.checkpoint();
      const std::string_view block = array.bytes().substr(at, kBlockBytes);
      visit(block);
      // The labels' pages are released, because only the few that are shown are read again.
      if (block.size() == kBlockBytes && array.bytes().data() == graph.labels.values.bytes().data())
        array.release(block);
    }
  });
}

std::string hashOfArrays(const Graph& graph, const Job& job) {
  uint64_t hash = 0;
  forEachBlock(graph, job, [&](std::string_view block) { hash = hashBytes(block, hash); });
  return hashText(hash);
}

class Reader {
 public:
  explicit Reader(const std::string& path)
      : path_(path), file_(std::make_shared<const MappedFile>(path)), rest_(file_->bytes()) {
    Preamble preamble{};
    std::memcpy(&preamble, take(sizeof preamble).data(), sizeof preamble);
    if (preamble.magic != kMagic) fail();
    if (preamble.version > kVersion)
      throw InputError({path}, phrase("was written by a newer version of Limno"));
    const std::string_view text = take(preamble.headerBytes);
    if (preamble.version == 0 || hashBytes(text) != preamble.headerHash) fail();
    header_ = Json::parse(text, nullptr, false);
    headerHash_ = preamble.headerHash;
  }

  DatasetStamp stamp() const { return {headerHash_, file_->changed()}; }

  DatasetInfo info() const {
    return guarded([&] {
      DatasetInfo info = datasetInfoFromJson(header_.at("dataset"));
      if (info.radius < 1 || info.radius > kLargestRadius) fail();
      // The size is checked here, so that a listing, which reads only the header, notices a truncated file.
      uint64_t expected = 0;
      for (const uint64_t bytes : header_.at("array_bytes")) expected += bytes + paddingAfter(bytes);
      if (expected != rest_.size()) fail();
      info.bytes = file_->bytes().size();
      return info;
    });
  }

  Graph graph(bool verifies, const Job& job) {
    return guarded([&] {
      Graph graph;
      header_.at("kinds").get_to(graph.kindNames);
      size_t index = 0;
      forEachArray(graph, [&]<class T>(SharedArray<T>& array) {
        array = arrayIn<T>(take(header_.at("array_bytes").at(index++).get<uint64_t>()), file_);
      });
      if (!verifies) return graph;
      std::string hash;
      bool wellFormed = false;
      parallelInvoke([&] { wellFormed = isWellFormed(graph); }, [&] { hash = hashOfArrays(graph, job); });
      if (!rest_.empty() || header_.at("hash") != hash || !wellFormed) fail();
      return graph;
    });
  }

 private:
  template <class Read>
  std::invoke_result_t<Read> guarded(const Read& read) const {
    try {
      return read();
    } catch (const Json::exception&) {
      fail();
    }
  }

  std::string_view take(uint64_t bytes) {
    const std::optional<std::string_view> part = takePadded(rest_, bytes);
    if (!part) fail();
    return *part;
  }

  [[noreturn]] void fail() const {
    throw InputError({path_}, phrase("the dataset file is damaged; delete the dataset and import it again"));
  }

  std::string path_;
  std::shared_ptr<const MappedFile> file_;
  std::string_view rest_;
  Json header_;
  uint64_t headerHash_ = 0;
};

}  // namespace

DatasetStamp writeDatasetFile(const Dataset& dataset, const std::string& path, const Job& job) {
  job.report(phrase("Saving"));
  std::vector<uint64_t> arrayBytes;
  forEachArray(dataset.graph, [&](const auto& array) { arrayBytes.push_back(array.bytes().size()); });
  const std::string header = jsonText({{"dataset", datasetInfoToJson(dataset.info)},
                                       {"kinds", dataset.graph.kindNames},
                                       {"array_bytes", arrayBytes},
                                       {"hash", hashOfArrays(dataset.graph, job)}});
  const Preamble preamble{kMagic, kVersion, static_cast<uint32_t>(header.size()), hashBytes(header)};

  AtomicFile file(path);
  writePadded(file, {reinterpret_cast<const char*>(&preamble), sizeof preamble});
  writePadded(file, header);
  forEachBlock(dataset.graph, job, [&](std::string_view block) { writePadded(file, block); });
  file.commit();
  return {preamble.headerHash, MappedFile(path).changed()};
}

Dataset readDatasetFile(const std::string& path, const Job& job) {
  return readDatasetFile(path, job, [](const DatasetStamp&) { return true; });
}

Dataset readDatasetFile(const std::string& path, const Job& job,
                        const std::function<bool(const DatasetStamp&)>& needsVerifying) {
  job.report(phrase("Opening the dataset"));
  Reader reader(path);
  return {reader.info(), reader.graph(needsVerifying(reader.stamp()), job)};
}

DatasetInfo readDatasetInfo(const std::string& path) {
  return Reader(path).info();
}

}  // namespace limno
