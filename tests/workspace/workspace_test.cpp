#include <atomic>
#include <filesystem>

#include "base/paths.h"
#include "support/files.h"
#include "support/graphs.h"
#include "workspace/datasets.h"
#include "workspace/measurement_lock.h"
#include "workspace/named_store.h"
#include "workspace/query_sets.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class WorkspaceTest : public testing::Test {
 protected:
  ImportOptions example(const std::string& name) {
    folder.write(name + "/node.csv", kExampleNodes);
    folder.write(name + "/edge.csv", kExampleEdges + std::string("3,3\n"));
    return {.paths = {folder.path(name)}};
  }

  TempFolder folder;
  Workspace workspace{folder.path("workspace")};
  NamedStore store = NamedStore::ofDatasets(workspace);
};

TEST_F(WorkspaceTest, OpensADatasetAsItWasSaved) {
  importDataset(workspace, example("toy"), "");
  const auto [info, graph] = openDataset(workspace, "toy");
  EXPECT_EQ(describeNodes(graph), describeNodes(exampleGraph()));
  EXPECT_THAT(graph.holdersOf("graph"), ElementsAre(0, 3, 3));
  EXPECT_EQ(info.format, "graph");
  EXPECT_EQ(info.radius, 2);
  EXPECT_EQ(info.edges, 11U);
  EXPECT_EQ(info.warnings.at(0).first.line, 12U);
  EXPECT_EQ(info.bytes, fileBytes(store.pathFor("toy")));
}

TEST_F(WorkspaceTest, ReplacesADatasetOnlyWhenThatIsMeant) {
  EXPECT_FALSE(importDataset(workspace, example("a/toy"), "").replaced);
  EXPECT_TRUE(importDataset(workspace, example("a/toy"), "").replaced);
  EXPECT_EQ(importDataset(workspace, example("b/toy"), "").dataset.info.name, "toy-2");
  EXPECT_TRUE(importDataset(workspace, example("b/toy"), "toy").replaced);
  EXPECT_THAT(inputErrorOf([&] { store.rename("toy", "toy-2"); }), HasSubstr("is taken"));
  store.rename("toy", "Daten & <mehr>");
  store.remove("toy-2");
  EXPECT_THAT(store.names(), ElementsAre("Daten & <mehr>"));
}

TEST_F(WorkspaceTest, RefusesNamesThatLeaveItsFolder) {
  for (const char* name : {"../x", "a/b", ".hidden", "two\nlines"}) {
    EXPECT_THAT(inputErrorOf([&] { importDataset(workspace, example("toy"), name); }),
                HasSubstr("can't be a name"))
        << name;
  }
  EXPECT_FALSE(pathExists(workspace.root()));
}

TEST_F(WorkspaceTest, IsUntouchedByAFailedOrCanceledImport) {
  const ImportOptions options = example("toy");
  importDataset(workspace, options, "");
  const std::string saved = readBytes(store.pathFor("toy"));
  std::atomic<bool> cancel = false;
  const Job canceledWhileSaving(cancel,
                                [&](const Progress& progress) { cancel = progress.phase == "Saving"; });
  folder.write("toy/edge.csv", "0,1\n");
  EXPECT_THROW(importDataset(workspace, options, "", canceledWhileSaving), Canceled);
  folder.write("toy/edge.csv", "0,99\n");
  EXPECT_THROW(importDataset(workspace, options, ""), InputError);
  EXPECT_EQ(readBytes(store.pathFor("toy")), saved);
  EXPECT_THAT(namesInFolder(workspace.path("datasets")), ElementsAre("toy.limno"));
}

TEST_F(WorkspaceTest, NoticesAnyDamageAndNeverOverwritesIt) {
  importDataset(workspace, example("toy"), "");
  const std::string saved = readBytes(store.pathFor("toy"));
  const std::vector<std::string> nodes = describeNodes(exampleGraph());
  size_t refused = 0;
  for (size_t at = 0; at < saved.size(); ++at) {
    std::string flipped = saved;
    flipped[at] ^= 0x10;
    folder.write("workspace/datasets/toy.limno", flipped);
    try {
      ASSERT_EQ(describeNodes(openDataset(workspace, "toy").graph), nodes)
          << "only padding may change unnoticed";
    } catch (const InputError&) {
      ++refused;
    }
    folder.write("workspace/datasets/toy.limno", saved.substr(0, at));
    ASSERT_THAT(inputErrorOf([&] { openDataset(workspace, "toy"); }), HasSubstr("is damaged"));
  }
  EXPECT_GT(refused, saved.size() - 50);
  EXPECT_THAT(inputErrorOf([&] { importDataset(workspace, example("toy"), "toy"); }),
              HasSubstr("is damaged"));
}

TEST_F(WorkspaceTest, ListsADatasetOfANewerVersionWithItsProblem) {
  importDataset(workspace, example("toy"), "");
  std::string bytes = readBytes(store.pathFor("toy"));
  ++bytes[8];
  folder.write("workspace/datasets/toy.limno", bytes);
  EXPECT_THAT(listDatasets(workspace).at(0).problem, HasSubstr("newer version"));
}

TEST_F(WorkspaceTest, KeepsQuerySetsWithWhatIsTheUsersOwn) {
  const std::vector<QueryRow> rows{
      {"single", "lake", true}, {"", "My \"own\" words", false}, {"x", " ", false}};
  saveQuerySet(workspace, "mine", rows);
  EXPECT_EQ(loadQuerySet(workspace, "mine"), rows);
  EXPECT_EQ(queriesOf(rows, "mine"),
            (QuerySet{{"single", {{"lake"}}}, {"custom", {{"my", "own", "words"}}}}));
  EXPECT_EQ(inputErrorOf([&] { loadQuerySet(workspace, "mien"); }),
            "there is no query set 'mien'; did you mean 'mine'?");
}

TEST_F(WorkspaceTest, ListsADatasetThatWasCutShortWithItsProblem) {
  importDataset(workspace, example("toy"), "");
  const std::string bytes = readBytes(store.pathFor("toy"));
  folder.write("workspace/datasets/toy.limno", bytes.substr(0, bytes.size() - 8));
  EXPECT_THAT(listDatasets(workspace).at(0).problem, HasSubstr("is damaged"));
}

TEST_F(WorkspaceTest, NeverOverwritesADamagedOrNewerQuerySet) {
  for (const char* text : {R"({"limno_query_set": 1, "ro)", R"({"limno_query_set": 2})"}) {
    const std::string path = folder.write("workspace/queries/mine.json", text);
    EXPECT_THAT(inputErrorOf([&] { saveQuerySet(workspace, "mine", {}); }), HasSubstr("mine.json: "));
    EXPECT_EQ(readBytes(path), text);
  }
}

TEST_F(WorkspaceTest, LetsOneMeasureAtATime) {
  MeasurementLock second(workspace);
  {
    MeasurementLock first(workspace);
    EXPECT_TRUE(first.tryAcquire());
    EXPECT_FALSE(second.tryAcquire());
  }
  EXPECT_TRUE(second.tryAcquire());
}

class SavedIndex : public WorkspaceTest {
 protected:
  SavedIndex() { importDataset(workspace, example("toy"), ""); }

  // Returns whether the index had to be built, and expects the right one either way.
  bool buildsIndexOf(const std::string& name) {
    const std::atomic<bool> canceled = false;
    bool builds = false;
    const Job job(canceled, [&](const Progress& progress) { builds |= progress.phase == "Finding regions"; });
    const IndexedDataset dataset = openForSearch(workspace, name, job, mostBytesVerified);
    const SearchIndex right = buildSearchIndex(dataset.graph, dataset.info.radius, {});
    EXPECT_EQ(bytesOf(dataset.index), bytesOf(right));
    EXPECT_EQ(dataset.index.regions.meanLength, right.regions.meanLength);
    return builds;
  }

  static std::vector<std::string_view> bytesOf(const SearchIndex& index) {
    std::vector arrays{index.keywordCounts.bytes()};
    forEachIndexArray(index.regions, [&](const auto& array) { arrays.push_back(array.bytes()); });
    return arrays;
  }

  // The clock of a file system is coarse, so the write is dated by hand.
  void changeAByte(const std::string& file, int secondsLater = 1) {
    const auto written = std::filesystem::last_write_time(folder.path(file));
    std::string bytes = readBytes(folder.path(file));
    ++bytes[bytes.size() - 9];
    folder.write(file, bytes);
    std::filesystem::last_write_time(folder.path(file), written + std::chrono::seconds(secondsLater));
  }

  uint64_t mostBytesVerified = 0;
  const std::string indexFile = "workspace/.limno-indexes/toy.index";
};

TEST_F(SavedIndex, FollowsItsDataset) {
  EXPECT_FALSE(buildsIndexOf("toy"));
  renameDataset(workspace, "toy", "other");
  EXPECT_FALSE(buildsIndexOf("other"));
  folder.write("more.txt", "other text\n\nand more");
  importDataset(workspace, {.paths = {folder.path("more.txt")}}, "other");
  EXPECT_FALSE(buildsIndexOf("other"));
  removeDataset(workspace, "other");
  EXPECT_THAT(namesInFolder(workspace.path(kIndexesFolder)), ElementsAre());
}

TEST_F(SavedIndex, IsBuiltAnewIfItIsMissingChangedOrCutShort) {
  removeTree(workspace.path(kIndexesFolder));
  EXPECT_TRUE(buildsIndexOf("toy"));
  changeAByte(indexFile);
  EXPECT_TRUE(buildsIndexOf("toy"));
  const auto written = std::filesystem::last_write_time(folder.path(indexFile));
  for (const uint64_t size : {fileBytes(folder.path(indexFile)) - 8, uint64_t{50}, uint64_t{0}}) {
    std::filesystem::resize_file(folder.path(indexFile), size);
    std::filesystem::last_write_time(folder.path(indexFile), written);
    EXPECT_TRUE(buildsIndexOf("toy")) << size;
  }
  EXPECT_FALSE(buildsIndexOf("toy"));
}

TEST_F(SavedIndex, HidesNoChangeToTheDataset) {
  changeAByte("workspace/datasets/toy.limno");
  EXPECT_THAT(inputErrorOf([&] { buildsIndexOf("toy"); }), HasSubstr("damaged"));
}

TEST_F(SavedIndex, IsVerifiedEachTimeWithASmallDataset) {
  mostBytesVerified = kMostBytesAlwaysVerified;
  EXPECT_FALSE(buildsIndexOf("toy"));
  changeAByte(indexFile, 0);
  EXPECT_TRUE(buildsIndexOf("toy"));
  changeAByte("workspace/datasets/toy.limno", 0);
  EXPECT_THAT(inputErrorOf([&] { buildsIndexOf("toy"); }), HasSubstr("damaged"));
}

TEST_F(SavedIndex, IsNotNeededWhereItCannotBeWritten) {
  removeTree(workspace.path(kIndexesFolder));
  folder.write("workspace/.limno-indexes", "in the way");
  EXPECT_TRUE(buildsIndexOf("toy"));
}

}  // namespace
}  // namespace limno
