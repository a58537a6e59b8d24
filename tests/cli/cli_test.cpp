#include <csignal>

#include "base/child_process.h"
#include "base/json.h"
#include "base/machine.h"
#include "history/database.h"
#include "history/run_file.h"
#include "support/cli_runs.h"
#include "support/files.h"
#include "support/graphs.h"
#include "support/loopback_server.h"
#include "support/made_up_runs.h"

namespace limno {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class CliSignals : public CliTest {
 protected:
  // Starts a run that takes hours, and sends it a signal once it has measured something.
  Result signalALongRun(const std::string& signal) {
    folder.write("long.toml", "source = 'toy'\nrepetitions = 1000000");
    return shell(
        "limno run long.toml & until limno history 1 --json 2>&1 | grep -q '\"measured\"'; do sleep 0.02; "
        "done; kill -" +
        signal + " $!; wait $!");
  }
};

TEST_F(CliTest, ImportsDescribesAndSearches) {
  Json imported = json("limno import toy");
  EXPECT_EQ(Json::array({imported["name"], imported["format"], imported["nodes"], imported["edges"],
                         imported["keywords"], imported["warnings"]})
                .dump(),
            R"(["toy","graph",12,11,15,[]])");
  Json stats = json("limno stats toy");
  EXPECT_EQ(
      Json::array({stats["nodes"], stats["edges"], stats["keywords"], stats["components"], stats["regions"]})
          .dump(),
      "[12,11,15,2,5]");
  EXPECT_EQ(json("limno --threads 1 stats toy --radius 4")["regions"], 2);
  EXPECT_EQ(json("limno datasets")["datasets"][0]["name"], "toy");

  Json answers = json("limno search toy 'Ranking,' LAKE --top 1")["answers"];
  ASSERT_EQ(answers.size(), 1U);
  EXPECT_EQ(answers[0]["center"], 5);
  EXPECT_NEAR(answers[0]["score"].get<double>(), 0.099706, 5e-7);
  EXPECT_EQ(answers[0]["nodes"].dump(), "[0,1,2,4,5]");
  EXPECT_EQ(shell("limno search toy ranking lake --top 1").out,
            "1. score 0.099706, around node \"ben\"\n"
            "   node #5: ben\n"
            "   ├─ node #1: keyword ranking  [ranking]\n"
            "   ├─ node #2: lake benchmark  [lake]\n"
            "   └─ node #0: graph keyword search\n"
            "      └─ node #4: ada  (also linked to #1)\n\n");
  const Result unknown = shell("limno search toy graph zebra");
  EXPECT_EQ(unknown.exit, 0);
  EXPECT_THAT(unknown.err, HasSubstr("warning: no node holds 'zebra'"));
}

TEST_F(CliTest, SearchesWithEachTaskAndEngine) {
  shell("limno import toy");
  for (const std::string engine : {"ease", "sqlite"}) {
    const std::string search = "limno search toy --top 1 --engine " + engine + " --task ";
    Json connected = json(search + "connect ranking lake");
    EXPECT_EQ(Json::array({connected["count"], connected["sum"], connected["answers"][0]["node"]}).dump(),
              "[4,8,0]");
    EXPECT_EQ(json(search + "match ranking lake")["count"], 0);
    EXPECT_EQ(json(search + "aggregate graph")["answers"].dump(), R"([{"keyword":"keyword","count":1}])");
    EXPECT_EQ(json(search + "similar graph search")["answers"][0]["score"], 2.0 / 3);
  }
  const Result rank = shell("limno search toy graph --engine sqlite");
  EXPECT_EQ(rank.exit, 2);
  EXPECT_THAT(rank.err, HasSubstr("rank is unsupported by sqlite"));
}

TEST_F(CliTest, ListsEnginesWithNothingInstalled) {
  Json engines = json("LIMNO_CACHE=cache limno engines")["engines"];
  EXPECT_EQ(
      Json::array({engines[0]["ready"], engines[1]["ready"], engines[3]["ready"], engines[3]["name"]}).dump(),
      R"([true,true,false,"duckdb"])");
  EXPECT_EQ(json("limno engines install sqlite")["engines"][0]["ready"], true);
  EXPECT_THAT(shell("limno engines sql postgres").out, HasSubstr("-- name: similar"));
  EXPECT_THAT(shell("limno engines install ducdb").err, HasSubstr("did you mean 'duckdb'?"));
  EXPECT_EQ(shell("LIMNO_CACHE=cache limno run engines --source toy").exit, 2);
}

TEST_F(CliTest, TheDemoComparesEaseWithSqlite) {
  Json demo = json("LIMNO_CACHE=cache limno demo");
  EXPECT_EQ(demo["status"], "ok");
  EXPECT_THAT(demo["rankings"][0]["standings"].dump(),
              testing::AllOf(HasSubstr(R"("ease","status":"ok")"), HasSubstr(R"("sqlite","status":"ok")")));
}

TEST_F(CliTest, GeneratesExportsAndDrawsQueries) {
  shell(
      "limno generate logs --scale 300 --seed 2 --out a.log && limno import a.log && limno export a --out "
      "exported");
  EXPECT_EQ(json("limno import exported")["fingerprint"], json("limno stats a")["fingerprint"]);
  EXPECT_EQ(json("limno queries a --random 2,3 --count 4")["groups"].size(), 2U);
  EXPECT_EQ(json("limno queries a")["groups"][0]["name"], "single");
  EXPECT_EQ(shell("limno queries a --single 3 --out q.txt >/dev/null; cat q.txt").out,
            shell("limno queries a --single 3").out);
  EXPECT_EQ(json("limno datasets --delete a")["datasets"].size(), 1U);
}

TEST_F(CliTest, ShowsLinksAndTakesCorrections) {
  folder.write("shop/customers.csv", "id,name\n1,Ada\n2,Ben\n");
  folder.write("shop/orders.csv", "id,customer_id,payer\n7,1,2\n");
  EXPECT_THAT(shell("limno import shop").out, HasSubstr("orders.customer_id  customers.id      1\n"));
  EXPECT_EQ(
      json("limno import shop --link orders.customer_id= --link orders.payer=customers.id")["links"].dump(),
      R"([{"from":"orders.payer","to":"customers.id","references":1}])");
}

TEST_F(CliTest, FetchesAndImports) {
  const std::string zip = archived({{"g/node.csv", kExampleNodes}, {"g/edge.csv", kExampleEdges}}, ".zip");
  const LoopbackServer server([&](const std::string&) { return httpResponse("200 OK", zip); });
  folder.write("catalog.toml", "[[source]]\nname = 'public'\nurl = '" + server.url("/g.zip") + "'");
  EXPECT_EQ(json("limno fetch public --catalog catalog.toml")["edges"], 11);
  EXPECT_EQ(json("limno fetch public --catalog catalog.toml")["downloaded"], false);
  EXPECT_EQ(json("limno datasets")["datasets"].size(), 1U);
  EXPECT_EQ(shell("limno fetch other --catalog catalog.toml").exit, 2);
}

// A limit on the size of files fails a write as a full disk does.
TEST_F(CliTest, AFullDiskIsAnErrorThatLosesNothing) {
  shell("limno import toy; limno run plan.toml; limno generate papers --scale 3000 --out large.xml");
  const std::string saved = readBytes(folder.path("workspace/datasets/toy.limno"));
  const Result result = shell("trap '' XFSZ; ulimit -f 100; limno import large.xml --name toy");
  EXPECT_EQ(result.exit, 1);
  EXPECT_THAT(result.err, HasSubstr("toy.limno: can't be written"));
  EXPECT_EQ(readBytes(folder.path("workspace/datasets/toy.limno")), saved);
  EXPECT_THAT(namesInFolder(folder.path("workspace/datasets")), testing::ElementsAre("toy.limno"));
  EXPECT_EQ(shell("trap '' XFSZ; ulimit -f 100; limno run plan.toml").exit, 1);
  EXPECT_EQ(json("limno history 1")["status"], "ok");
}

TEST_F(CliTest, RunsAPlanAndReportsIt) {
  EXPECT_EQ(json("limno run plan.toml --check")["status"], "ok");
  EXPECT_FALSE(pathExists(folder.path("workspace")));
  Json run = json("limno run plan.toml --label first --threads 1");
  EXPECT_EQ(run["run"], 1);
  EXPECT_EQ(run["status"], "ok");
  EXPECT_EQ(run["environment"]["threads"], "1");
  EXPECT_EQ(json("limno history")["runs"][0]["status"], "ok");
  EXPECT_THAT(shell("limno history first").out, StartsWith("Run 1 (first) on toy: ok"));
  json("limno report latest --out report");
  EXPECT_THAT(readBytes(folder.path("report/summary.csv")),
              HasSubstr("\n1,keyword,ease,ease,12,rank,single,measured,,time,s,3,"));
}

TEST_F(CliTest, ReportSaysSoWhereTheWindowProgramIsAbsent) {
  writeRunFile(madeUpRun(), folder.path("run.json"));
  const Result result =
      shell(R"(mkdir alone; cp "$1/limno" alone; alone/limno report run.json --out report)");
  EXPECT_EQ(result.exit, 0);
  EXPECT_THAT(result.err, HasSubstr("no charts: limno-gui is not installed"));
  EXPECT_TRUE(pathExists(folder.path("report/report.html")));
}

TEST_F(CliTest, CompareGatesWithExitCodeThree) {
  writeRunFile(madeUpRun({.seed = 1, .noise = 0.03}), folder.path("base.json"));
  writeRunFile(madeUpRun({.seed = 2, .noise = 0.03}), folder.path("same.json"));
  writeRunFile(madeUpRun({.seed = 3, .noise = 0.03, .slowdown = 1.2}), folder.path("slow.json"));
  EXPECT_EQ(shell("limno compare base.json same.json --fail-over 10").exit, 0);
  EXPECT_EQ(shell("limno history --import slow.json; limno compare base.json latest --fail-over 10").exit, 3);
  EXPECT_EQ(json("limno compare base.json slow.json")["regressions"], 3);
  writeRunFile(madeUpRun({.slowdown = 10, .repetitions = 2}), folder.path("few.json"));
  EXPECT_EQ(shell("limno compare base.json few.json --fail-over 10").exit, 2);
  EXPECT_EQ(shell("limno run plan.toml; limno compare base.json latest").exit, 2);
}

TEST_F(CliTest, CompareGatesOnTwoSetupsAndWritesFilesForCi) {
  writeRunFile(madeUpComparison({{"old", 1}, {"new", 1.2}}, 0.02), folder.path("run.json"));
  const std::string line =
      "limno compare run.json --fail-over 10 --junit gate.xml --markdown gate.md --setups ";
  EXPECT_EQ(shell(line + "new old").exit, 0);
  EXPECT_EQ(shell(line + "old new").exit, 3);
  EXPECT_THAT(readBytes(folder.path("gate.xml")), HasSubstr(R"(failures="3")"));
  EXPECT_THAT(readBytes(folder.path("gate.md")), HasSubstr("slower (regression)"));
  folder.write("gate.md", "my own notes");
  EXPECT_EQ(shell(line + "old new").exit, 2);
  EXPECT_EQ(readBytes(folder.path("gate.md")), "my own notes");
  EXPECT_THAT(shell("limno compare run.json").err, HasSubstr("name the NEW run"));
}

TEST_F(CliTest, ADamagedRunHidesNoOther) {
  for (const uint64_t seed : {1, 2, 3})
    writeRunFile(madeUpRun({.seed = seed, .noise = 0.03}), folder.path(fmt::format("{}.json", seed)));
  json("limno history --import 1.json 2.json");
  Database(folder.path("workspace/history.sqlite")).execute("UPDATE run SET warnings = '' WHERE id = 2");
  const Result listed = shell("limno history --json");
  EXPECT_EQ(listed.exit, 2);
  EXPECT_THAT(listed.err, HasSubstr("run 2 is damaged"));
  EXPECT_EQ(Json::parse(listed.out)["runs"].size(), 1U);
  EXPECT_EQ(json("limno history --import 3.json")["runs"].size(), 2U);
  EXPECT_EQ(shell("limno history --delete 2 && limno history").exit, 0);
}

TEST_F(CliTest, BadInputGetsOneMessageAndExitCodeTwo) {
  folder.write("empty.xml", "");
  folder.write("typo.toml", "source = 'toy'\nscale = [1]");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"import gone.xml", "gone.xml: can't be read"},
      {"import empty.xml", "empty.xml: is empty"},
      {"import toy --limit -1", "'-1' is not a whole number"},
      {"run typo.toml", "typo.toml:2: unknown key 'scale'"},
      {"run paper", "--source FILE"},
      {"stats gone", "there is no dataset 'gone'"},
      {"search toy a --radius 9", "from 1 to 4"},
      {"search toy a --engine x", "unknown engine 'x'"},
      {"serach toy", "did you mean 'search'?"},
      {"export toy", "--out is required"},
      {"history 5", "there is no run '5'"},
      {"report latest --out r", "there are no runs yet"},
      {"compare 1 2 --fail-over -5", "--fail-over"},
      {"generate cats --scale 1 --out x", "unknown generator 'cats'"}};
  for (const auto& [arguments, message] : cases) {
    const Result result = shell("limno " + arguments);
    EXPECT_EQ(result.exit, 2) << arguments;
    EXPECT_EQ(result.out, "") << arguments;
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
  }
  EXPECT_FALSE(pathExists(folder.path("workspace")));
}

TEST_F(CliTest, EveryCommandHasHelp) {
  for (const char* command : {"demo", "engines", "import", "fetch", "generate", "datasets", "stats", "export",
                              "queries", "search", "run", "plans", "history", "compare", "report"}) {
    const Result result = shell(fmt::format("limno {} --help", command));
    EXPECT_EQ(result.exit, 0) << command;
    EXPECT_THAT(result.out, HasSubstr("--workspace")) << command;
  }
}

TEST_F(CliTest, CompletesCommandsFlagsAndNames) {
  shell("limno import toy; limno run plan.toml --label 'last night'");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"h", "history\n"},
      {"engine", "engines\n"},
      {"engines install duck", "duckdb\nduckdb-delta\nduckdb-ducklake\nduckdb-iceberg\n"},
      {"compare --fa", "--fail-over\n"},
      {"compare 1 l", "last night\nlatest\n"},
      {"search --top 3 ''", "toy\n"},
      {"search toy ''", ""},
      {"search toy --task = m", "match\n"},
      {"search toy --task=m", "--task=match\n"},
      {"engines sql duckdb --suite s", "stream\n"},
      {"--workspace '~/workspace' stats ''", "toy\n"},
      {"--workspace=other stats ''", ""},
      {"--workspace other stats ''", ""},
      {"report 1 --out ''", ""}};
  for (const auto& [words, candidates] : cases)
    EXPECT_EQ(shell("HOME=$PWD limno complete-words " + words).out, candidates) << words;
}

TEST_F(CliTest, AWorkspaceOfANewerVersionIsRefusedUntouched) {
  shell("limno import toy; limno run plan.toml");
  Database(folder.path("workspace/history.sqlite")).execute("PRAGMA user_version = 999");
  // SQLite rebuilds its index of the log whenever it reads.
  const std::string listing = "find workspace -type f ! -name '*-shm' -exec cksum {} + | sort";
  const std::string before = shell(listing).out;
  for (const char* command : {"import toy --name other", "datasets --delete toy", "run plan.toml", "demo",
                              "history", "report 1 --out report"}) {
    const Result result = shell(fmt::format("limno {}", command));
    EXPECT_EQ(result.exit, 2) << command;
    EXPECT_THAT(result.err, HasSubstr("newer version")) << command;
  }
  EXPECT_EQ(shell(listing).out, before);
}

TEST_F(CliTest, RunsThatStartTogetherTakeTurns) {
  folder.write("made.toml", "generate = 'papers'\nscales = [300]\nqueries.single = 2");
  shell("limno run plan.toml & limno run made.toml & limno run made.toml & limno run plan.toml; wait");
  const Json runs = json("limno history")["runs"];
  ASSERT_EQ(runs.size(), 4U);
  for (size_t i = 0; i < runs.size(); ++i) {
    EXPECT_EQ(runs[i]["status"], "ok");
    EXPECT_TRUE(i == 0 || runs[i]["finished"] <= runs[i - 1]["started"]);
  }
}

TEST_F(CliSignals, AStoppedRunIsMarkedCanceled) {
  EXPECT_EQ(signalALongRun("TERM").exit, 130);
  EXPECT_EQ(json("limno history")["runs"][0]["status"], "canceled");
}

TEST_F(CliSignals, AKilledRunKeepsItsSamplesAndIsMarkedInterrupted) {
  EXPECT_EQ(signalALongRun("KILL").exit, 128 + SIGKILL);
  Json run = json("limno history 1");
  EXPECT_EQ(run["status"], "interrupted");
  EXPECT_GT(run["summary"][1]["n"], 0);
}

}  // namespace
}  // namespace limno
