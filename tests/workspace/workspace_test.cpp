#include <atomic>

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

}  // namespace
}  // namespace limno
