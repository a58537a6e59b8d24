#include "drivers/real/conformance.h"

#include <thread>

#include "base/clock.h"
#include "base/error.h"
#include "tables/answers/result_match.h"
#include "tables/staging/staging.h"
#include "text/strings.h"

namespace limno {
namespace {

void loadText(SqlEngine& engine, const std::string& name, const std::string& csv) {
  const TempFolder folder;
  std::vector<std::string> warnings;
  StagedTable table = stageTable({name, {folder.write("rows.csv", csv)}}, {folder.path()}, warnings, {});
  engine.fetch(table, {});
  engine.load(table, {});
}

}  // namespace

void expectConformingTables(SqlEngine& engine, const EngineQuirks& quirks) {
  expectEveryValueBack(engine, quirks);

  loadText(
      engine, "straße",
      "größe,seen\n😀,2026-03-29T02:30:00+02:00\n\\N x,2026-03-28T20:00:00-05:00\nZ,2026-03-29T00:00:00Z\n");
  const auto name = [&](const char* plain) { return enclosedIn(plain, quirks.nameQuote); };
  const ResultSet sorted =
      engine.query(fmt::format("SELECT {0}, seen FROM {1} ORDER BY {0}", name("größe"), name("straße")), {});
  EXPECT_EQ(
      differenceOf(
          sorted,
          rowsFrom(
              R"([["Z", "2026-03-29"], ["\\N x", "2026-03-29 01:00:00"], ["😀", "2026-03-29 00:30:00"]])"),
          {}, {}),
      "");
  EXPECT_EQ(sorted.rows.at(2).at(0).text, "😀");

  std::string numbers = "i,j\n";
  for (int i = 0; i < 2000; ++i) numbers += fmt::format("{},1\n", i);
  loadText(engine, "n", numbers);
  const std::string few = "SELECT count(*) FROM n WHERE i % 100 = 3";
  EXPECT_EQ(countIn(engine.openSession(1, {})(few, {}).allRows({})), 20);
}

bool cutQueryShort(SqlEngine& engine, bool byCancel, const std::string& endless) {
  std::atomic<bool> isCanceled = false;
  std::thread canceling([&] {
    sleepSeconds(1);
    isCanceled = byCancel;
  });
  if (byCancel) {
    EXPECT_THROW(engine.query(endless, Job(isCanceled)), Canceled);
  } else {
    EXPECT_THROW(engine.query(endless, Job().withDeadline(1)), DeadlinePassed);
  }
  canceling.join();
  if (!engine.recover(Job().withDeadline(60))) return false;
  EXPECT_EQ(countIn(engine.query("SELECT count(*) FROM n", {})), 2000);
  return true;
}

}  // namespace limno
