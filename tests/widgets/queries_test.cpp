#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "base/paths.h"
#include "base/random.h"
#include "suites/keyword/answer_picture.h"
#include "suites/keyword/query_model.h"
#include "widgets/window_fixture.h"
#include "workspace/query_sets.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class QueriesTest : public WindowTest {
 protected:
  QueriesTest() {
    addExampleDataset();
    open();
    goTo(PageId::Queries);
    waitForText("tryMessage", "press Try");
  }

  void addQuery(const QString& text) {
    click("addQuery");
    QWidget* editor = QApplication::focusWidget();
    QTest::keyClicks(editor, text + " ");
    QTest::keyClick(editor, Qt::Key_Return);
    waitFor("the new row", [&] { return columnOf("queries", 1).back() == text.toStdString(); });
  }

  void generate() {
    click("generateQueries");
    type("random", "");
    type("connected", "");
    click("goAhead");
    waitForJobs();
  }
};

TEST_F(QueriesTest, EditsReordersDeletesAndUndoes) {
  addQuery("graph");
  addQuery("lake zebra");
  EXPECT_THAT(columnOf("queries", 2), ElementsAre("3", "unknown: zebra · lake 2"));
  EXPECT_TRUE(find<QTableView>("queries")->model()->index(1, 2).data(Qt::DecorationRole).isValid());

  press(Qt::ALT | Qt::Key_Up);
  EXPECT_THAT(columnOf("queries", 1), ElementsAre("lake zebra", "graph"));
  clickCell("queries", 1, 1);
  press(QKeySequence::Delete);
  EXPECT_THAT(columnOf("queries", 1), ElementsAre("lake zebra"));
  press(QKeySequence::Undo);
  click("undo");
  EXPECT_THAT(columnOf("queries", 1), ElementsAre("graph", "lake zebra"));

  open();
  goTo(PageId::Queries);
  waitForRows("queries", 2);
}

TEST_F(QueriesTest, TriesAFailedSaveAgain) {
  const std::string obstacle = folder.write("workspace/queries", "a file in the folder's place");
  addQuery("graph");
  goTo(PageId::Start);
  bool settled = false;
  window->session().refresh([&] { settled = true; });
  waitFor("the saves to fail", [&] { return settled; });
  removeTree(obstacle);

  open();
  goTo(PageId::Queries);
  waitForRows("queries", 1);
}

TEST_F(QueriesTest, AsksBeforeItClosesOnChangesThatCantBeSaved) {
  const std::string obstacle = folder.write("workspace/queries", "a file in the folder's place");
  addQuery("graph");
  window->close();
  QTest::keyClick(find("goAhead")->window(), Qt::Key_Escape);
  EXPECT_TRUE(window->isVisible());

  removeTree(obstacle);
  window->close();
  waitFor("the window to close", [&] { return !window->isVisible(); });
  EXPECT_EQ(loadQuerySet(workspace, "My queries").size(), 1);
}

TEST_F(QueriesTest, AsksBeforeItLeavesASetThatCantBeSaved) {
  saveQuerySet(workspace, "other", {});
  window->session().refresh();
  auto* sets = find<QComboBox>("querySet");
  waitFor("the other set", [&] { return sets->count() == 2; });
  folder.write("workspace/queries/My queries.json", "damaged");
  addQuery("graph");
  sets->setCurrentText("other");
  QTest::keyClick(find("goAhead")->window(), Qt::Key_Escape);
  EXPECT_EQ(sets->currentText(), "My queries");
  EXPECT_THAT(columnOf("queries", 1), ElementsAre("graph"));

  sets->setCurrentText("other");
  click("goAhead");
  waitForRows("queries", 0);
  EXPECT_EQ(sets->currentText(), "other");
}

TEST_F(QueriesTest, CompletesFromTheVocabularyCommonestFirst) {
  click("addQuery");
  auto* editor = qobject_cast<QLineEdit*>(QApplication::focusWidget());
  QTest::keyClicks(editor, "lake S");
  auto* offers = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
  ASSERT_NE(offers, nullptr);
  EXPECT_EQ(offers->model()->rowCount(), 2);
  QTest::keyClick(offers, Qt::Key_Down);
  QTest::keyClick(offers, Qt::Key_Return);
  EXPECT_EQ(editor->text().toStdString(), "lake search ");
}

TEST_F(QueriesTest, GeneratingAgainKeepsTheUsersRows) {
  addQuery("ada");
  generate();
  EXPECT_THAT(columnOf("queries", 1), ElementsAre("graph", "ada"));
  generate();
  EXPECT_THAT(columnOf("queries", 3), ElementsAre("generated", "yours"));
  find<QTableView>("queries")->model()->setData(find<QTableView>("queries")->model()->index(0, 1),
                                                "graph lake");
  generate();
  EXPECT_THAT(columnOf("queries", 1), ElementsAre("graph", "graph lake", "ada"));
}

TEST_F(QueriesTest, TriesAQueryAndDrawsItsAnswers) {
  addQuery("ranking lake");
  click("tryQuery");
  waitForText("tryMessage", "The best regions");
  const QList<AnswerPicture*> pictures = window->findChildren<AnswerPicture*>();
  ASSERT_EQ(pictures.size(), 2);
  EXPECT_EQ(pictures[0]->accessibleName().toStdString(), "1. Score 0.0997, around ben");
  EXPECT_THAT(pictures[0]->accessibleDescription().toStdString(),
              HasSubstr("node #1: keyword ranking [ranking]"));

  find<QComboBox>("tryTask")->setCurrentText("connect");
  waitForText("tryMessage", "within radius 2: 4, whose numbers add up to 8");
  EXPECT_THAT(columnOf("tryTable", 0), testing::ElementsAre("0", "1", "2", "5"));
}

TEST_F(QueriesTest, TakesSetsInAndOutAndOnToARun) {
  const std::string text = "# first\ngraph\n\n# second\nada ben\n";
  chooseFromMenu("importSet");
  chooseFile(folder.write("mine.txt", text));
  waitForRows("queries", 2);
  chooseFromMenu("exportSet");
  chooseFile(folder.path("out.txt"));
  waitForText("jobText", "Saved");
  EXPECT_EQ(readBytes(folder.path("out.txt")), text);

  click("benchmarkQueries");
  EXPECT_THAT(find<QPlainTextEdit>("planText")->toPlainText().toStdString(),
              testing::AllOf(HasSubstr("set = \"mine\""), HasSubstr("single = 0")));
}

TEST_F(QueriesTest, BenchmarksGeneratedQueriesOnAllOfTheirOwnData) {
  click("generateQueries");
  click("goAhead");
  waitForJobs();
  const std::string origin = find<QComboBox>("queriesDataset")->currentText().toStdString();
  window->session().generate({"papers", 50}, "other");
  waitFor("the other dataset", [&] { return find<QComboBox>("queriesDataset")->currentText() == "other"; });
  click("benchmarkQueries");
  EXPECT_THAT(find<QPlainTextEdit>("planText")->toPlainText().toStdString(),
              HasSubstr("dataset = \"" + origin + "\"\nscales = []"));
}

TEST(QueryModel, UndoesAndRedoesAnyEdits) {
  QueryModel model;
  const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Warning);
  Random random(1);
  QueryModel::RowList expected;
  std::vector<QueryModel::RowList> states{expected};
  for (int step = 0; step < 300; ++step) {
    const auto row = static_cast<int>(random.below(expected.size() + 1));
    const QueryRow fresh{"g", std::to_string(step)};
    const uint64_t action = row + 2 < expected.size() ? random.below(6) : 0;
    if (action <= 2) {
      model.insert(row, {fresh});
      expected.insert(row, fresh);
    } else if (action == 3) {
      model.remove({row, row + 2});
      expected.remove(row + 2);
      expected.remove(row);
    } else if (action == 4) {
      model.move(row + 1, -1);
      expected.swapItemsAt(row, row + 1);
    } else {
      model.setData(model.index(row, QueryModel::kText), step, Qt::EditRole);
      expected[row] = fresh;
    }
    ASSERT_TRUE(model.queryRows() == expected) << step;
    states.push_back(expected);
  }
  for (const int index : {0, 300, 17, 150}) {
    model.undoStack().setIndex(index);
    EXPECT_TRUE(model.queryRows() == states[index]) << index;
  }
}

}  // namespace
}  // namespace limno
