#include "workspace/datasets.h"

#include <filesystem>

#include "base/clock.h"
#include "base/paths.h"
#include "base/temporary_folder.h"
#include "search/ease/index/radius.h"
#include "search/generate/generators.h"
#include "search/ingest/detection.h"
#include "workspace/dataset_file.h"
#include "workspace/index_file.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

Dataset makeDataset(Imported imported, const Job& job) {
  const Graph& graph = imported.graph;
  const RadiusChoice radius = chooseRadius(graph, imported.radius, {}, job);
  if (!radius.note.empty()) imported.notes.push_back(radius.note);
  return {{.format = imported.format,
           .radius = radius.radius,
           .records = imported.records,
           .nodes = graph.nodeCount(),
           .edges = graph.edgeCount(),
           .keywords = graph.keywordCount(),
           .fingerprint = fingerprint(graph),
           .created = utcTimestamp(),
           .warnings = std::move(imported.warnings),
           .notes = std::move(imported.notes),
           .links = std::move(imported.links)},
          graph};
}

// A file that is damaged or from a newer version is never overwritten.
void checkReplaceable(const NamedStore& store, const std::string& name, const Job& job) {
  if (pathExists(store.pathFor(name))) readDatasetFile(store.pathFor(name), job.quiet());
}

std::string indexPathOf(const Workspace& workspace, const std::string& name) {
  return joinPath(workspace.path(kIndexesFolder), name + ".index");
}

SavedDataset save(const Workspace& workspace, Dataset dataset, const std::string& name, const Job& job) {
  const NamedStore store = NamedStore::ofDatasets(workspace);
  const SearchIndex index = buildSearchIndex(dataset.graph, dataset.info.radius, job);
  workspace.create(kDatasetsFolder);
  const bool replaced = store.contains(name);
  const DatasetStamp stamp = writeDatasetFile(dataset, store.pathFor(name), job);
  tryToWriteIndexFile(index, stamp, indexPathOf(workspace, name));
  dataset.info.name = name;
  dataset.info.bytes = fileBytes(store.pathFor(name));
  return {std::move(dataset), replaced};
}

}  // namespace

std::vector<DatasetInfo> listDatasets(const Workspace& workspace) {
  const NamedStore store = NamedStore::ofDatasets(workspace);
  std::vector<DatasetInfo> list;
  for (const std::string& name : store.names()) {
    try {
      list.push_back(readDatasetInfo(store.pathFor(name)));
    } catch (const InputError& error) {
      list.push_back({.bytes = fileBytes(store.pathFor(name)), .problem = error.what()});
    }
    list.back().name = name;
  }
  return list;
}

Dataset openDataset(const Workspace& workspace, const std::string& name, const Job& job) {
  Dataset dataset = readDatasetFile(NamedStore::ofDatasets(workspace).existingPath(name), job);
  dataset.info.name = name;
  return dataset;
}

IndexedDataset openForSearch(const Workspace& workspace, const std::string& name, const Job& job,
                             uint64_t mostBytesAlwaysVerified) {
  const std::string path = NamedStore::ofDatasets(workspace).existingPath(name);
  const bool verifies = fileBytes(path) <= mostBytesAlwaysVerified;
  DatasetStamp stamp{};
  std::optional<SearchIndex> index;
  Dataset dataset = readDatasetFile(path, job, [&](const DatasetStamp& found) {
    stamp = found;
    index = readIndexFile(indexPathOf(workspace, name), stamp, verifies);
    return verifies || !index;
  });
  dataset.info.name = name;
  if (!index) {
    index = buildSearchIndex(dataset.graph, dataset.info.radius, job);
    tryToWriteIndexFile(*index, stamp, indexPathOf(workspace, name));
  }
  return {std::move(dataset), std::move(*index)};
}

void renameDataset(const Workspace& workspace, const std::string& name, const std::string& newName) {
  NamedStore::ofDatasets(workspace).rename(name, newName);
  std::error_code ignored;
  std::filesystem::rename(indexPathOf(workspace, name), indexPathOf(workspace, newName), ignored);
}

void removeDataset(const Workspace& workspace, const std::string& name) {
  NamedStore::ofDatasets(workspace).remove(name);
  removeTree(indexPathOf(workspace, name));
}

std::string usualDatasetName(const std::vector<std::string>& paths) {
  return usableName(baseName(paths.size() == 1 ? paths.at(0) : parentFolder(paths.at(0))));
}

std::string nameForSource(const Workspace& workspace, const std::string& name,
                          const std::vector<std::string>& paths) {
  for (const DatasetInfo& known : listDatasets(workspace)) {
    if (known.name == name && known.source.paths == paths) return name;
  }
  return NamedStore::ofDatasets(workspace).freeName(name);
}

SavedDataset importDataset(const Workspace& workspace, const ImportOptions& options, const std::string& name,
                           const Job& job, std::optional<std::string> tableKeys) {
  const NamedStore store = NamedStore::ofDatasets(workspace);
  ImportOptions source = options;
  for (std::string& path : source.paths) path = absolutePath(path);
  const std::string chosenName =
      name.empty() ? nameForSource(workspace, usualDatasetName(source.paths), source.paths) : name;
  checkReplaceable(store, chosenName, job);

  const std::string stamp = stampOfFiles(source.paths);
  Dataset dataset = makeDataset(importData(options, job), job);
  dataset.info.source = source;
  dataset.info.sourceStamp = stamp;
  if (!tableKeys && store.contains(chosenName)) {
    const DatasetInfo earlier = readDatasetInfo(store.pathFor(chosenName));
    if (earlier.source.paths == source.paths) tableKeys = earlier.tableKeys;
  }
  dataset.info.tableKeys = tableKeys.value_or("");
  return save(workspace, std::move(dataset), chosenName, job);
}

SavedDataset generateDataset(const Workspace& workspace, const GeneratorChoice& generator,
                             const std::string& name, const Job& job) {
  const NamedStore store = NamedStore::ofDatasets(workspace);
  checkReplaceable(store, name, job);

  const TemporaryFolder folder;
  Dataset dataset = makeDataset(
      importData({.paths = {generateInto(folder.path(), generator, job)}, .limit = generator.scale}, job),
      job);
  dataset.info.generator = generator;
  return save(workspace, std::move(dataset), name, job);
}

void setTableKeys(const Workspace& workspace, const std::string& name, const std::string& tableKeys) {
  Dataset dataset = openDataset(workspace, name);
  dataset.info.tableKeys = tableKeys;
  writeDatasetFile(dataset, NamedStore::ofDatasets(workspace).pathFor(name));
}

std::string generateInto(const std::string& folder, const GeneratorChoice& generator, const Job& job) {
  const Generator& maker = findGenerator(generator.name);
  std::string path = joinPath(folder, std::string(maker.fileName));
  maker.checkRoom(generator.scale, path);
  maker.write(generator.scale, generator.seed, path, job);
  return path;
}

}  // namespace limno
