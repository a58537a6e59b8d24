#include "support/sql_runs.h"

#include "base/json.h"
#include "capabilities/sql_engine.h"
#include "harness/plan/plan_file.h"
#include "tables/answers/result_match.h"
#include "tables/staging/staging.h"
#include "text/strings.h"

namespace limno {

SqlRunTest::SqlRunTest() {
  folder.write("data/item.json",
               R"([{"id": 1, "name": "pen"}, {"id": 2, "name": "ink"}, {"id": 3, "name": "nib"}])");
  folder.write("data/sale.csv", "id,item,price\n1,1,2.5\n2,1,3\n3,2,10\n4,2,\n5,3,0.25\n");
  folder.write("q/count.sql", "SELECT count(price) FROM sale;");
  folder.write("q/top.sql",
               "SELECT name, sum(price) AS paid FROM sale JOIN item ON sale.item = item.id GROUP BY name "
               "ORDER BY paid DESC LIMIT 2");
}

std::vector<std::string> SqlRunTest::checksOf(const RecordedRun& run, const std::string& setup) {
  std::vector<std::string> checks;
  for (const SummaryRow& row : summarize(run.samples)) {
    if (row.key.phase == Phase::Measured && row.key.setup == setup && row.key.metric == "time")
      checks.push_back(fmt::format("{} {} {}", row.key.group.empty() ? row.key.step : row.key.group,
                                   statusName(row.status), row.checkedBy));
  }
  return checks;
}

std::string SqlRunTest::check(const std::string& plan) {
  try {
    return joined(checkPlan(workspace, parsePlan(plan, folder.path("plan.toml")), {}), "\n");
  } catch (const InputError& error) {
    return error.what();
  }
}

ResultSet rowsFrom(const std::string& json) {
  const Json rows = Json::parse(json);
  return {std::vector<std::string>(rows.at(0).size(), "any"), rowsFromJson(rows, rows.at(0).size())};
}

void expectEveryValueBack(SqlEngine& engine, const EngineQuirks& quirks) {
  const TempFolder folder;
  std::string csv =
      "id,text,order,price,ratio,flag,day,at\n"
      "1,\"a,\"\"b\"\"\nc\\\",9007199254740993,-12345.67,1e-7,true,1969-12-31,2026-01-31 09:47:00.123456\n"
      "2,\"\",,,,,,\n"
      "3,,-1,0.10,2.5,false,2026-02-28,1970-01-01 00:00:01\n"
      "4, 東京 '); -- ${x} ,0,5,0,true,2000-01-01,2000-01-01\n"
      "5,NULL,1,1,1,true,2000-01-01,2000-01-01\n";
  std::string rows = R"([
      [1, "a,\"b\"\nc\\", 9007199254740993, -12345.67, 1e-7, true, "1969-12-31", "2026-01-31 09:47:00.123456"],
      [2, "", null, null, null, null, null, null],
      [3, null, -1, 0.1, 2.5, false, "2026-02-28", "1970-01-01 00:00:01"],
      [4, " 東京 '); -- ${x} ", 0, 5, 0, true, "2000-01-01", "2000-01-01"],
      [5, "NULL", 1, 1, 1, true, "2000-01-01", "2000-01-01"]])";
  for (const auto& [odd, plain] : quirks.valuesItCannotHold) {
    for (std::string* text : {&csv, &rows}) {
      if (const size_t at = text->find(odd); at != std::string::npos) text->replace(at, odd.size(), plain);
    }
  }
  std::vector<std::string> warnings;
  const TableSource source{"odd",
                           {folder.write("odd.csv", csv)},
                           {parseColumn("id integer"), parseColumn("price decimal(7,2)")},
                           {"id"}};
  makeFolders(folder.path("a [b] 'c'"));
  StagedTable table = stageTable(source, {folder.path("a [b] 'c'")}, warnings, {});
  engine.fetch(table, {});
  engine.load(table, {});
  const ResultSet written = rowsFrom(rows);
  EXPECT_EQ(differenceOf(engine.query("SELECT * FROM odd", {}), written, {}, {.share = 1e-15}), "");
  EXPECT_EQ(countIn(engine.query(fmt::format("SELECT count({0}order{0}) FROM odd", quirks.nameQuote), {})),
            4);
  EXPECT_EQ(engine.bytesOf("odd", {}) > 0, quirks.tellsSizes);
  EXPECT_THAT([&] { engine.query("SELECT nothing_here FROM odd", {}); },
              testing::ThrowsMessage<EngineError>(testing::ContainsRegex("nothing_here|NOTHING_HERE")));
}

}  // namespace limno
