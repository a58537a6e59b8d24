#include "harness/plan/plan_file.h"
#include "harness/plan/plan_keys.h"
#include "suites/keyword/keys.h"
#include "support/files.h"
#include "support/runs.h"
#include "text/toml_string.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Plan, HasADefaultForAllButTheData) {
  EXPECT_EQ(parsePlan("source = 'd/x.xml'", "/plans/nightly.toml"),
            (Plan{.name = "nightly", .data = {.sources = {"/plans/d/x.xml"}}}));
}

TEST(Plan, NamingAGroupSwitchesOffTheOthers) {
  const QueryConfig config =
      parsePlan("[queries]\nrandom = 3\ncount = 2", "p").config<KeywordConfig>().queries.config;
  EXPECT_EQ(config, (QueryConfig{.single = 0, .random = {3}, .connected = {}, .count = 2}));
  EXPECT_FALSE(
      parsePlan("[queries]\nfile = 'q.txt'", "p").config<KeywordConfig>().queries.config.hasGroups());
  EXPECT_EQ(parsePlan("[queries]\ncount = 10\ndraw = 'each'", "p").config<KeywordConfig>().queries.config,
            QueryConfig());
}

TEST(Plan, TakesSetupsBesideOrInsteadOfEngines) {
  const std::string setup = "[[setup]]\nname = 'one'\nengine = 'ease'\nthreads = 1";
  EXPECT_THAT(parsePlan(setup, "p").setups, ElementsAre(limno::Setup{"one", "ease", 1}));
  EXPECT_THAT(parsePlan("engines = ['ease']\n" + setup, "p").setups,
              ElementsAre(limno::Setup{"ease", "ease"}, limno::Setup{"one", "ease", 1}));
}

TEST(Plan, NamesTheLineAndCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"seed = 1\nrepetitons = 3", "p:2: unknown key 'repetitons'; the nearest known here is 'repetitions'"},
      {"[queries]\n\nsingel = 3", "p:3: unknown key 'singel'; the nearest known here is 'single'"},
      {"[[setup]]\nthread = 1", "p:2: unknown key 'thread'; the nearest known here is 'threads'"},
      {"radius = 5", "p:1: 'radius' takes whole numbers from 1 to 4"},
      {"repetitions = '3'", "p:1: 'repetitions' takes whole numbers"},
      {"scales = [10,\n 2.5]", "p:2: 'scales' takes whole numbers"},
      {"scales = [10, 10]", "p:1: 'scales' lists 10 twice"},
      {"timeout = 0", "p:1: 'timeout' must be a number above 0"},
      {"timeout = nan", "p:1: 'timeout' must be a number above 0"},
      {"all = 1", "p:1: 'all' must be true or false"},
      {"\nengines = ['eaze']", "p:2: unknown engine 'eaze'; did you mean 'ease'?"},
      {"engines = []", "p:1: the plan names no engine"},
      {"tasks = ['rnak']", "p:1: unknown task 'rnak'"},
      {"suite = 'x'", "p:1: unknown suite 'x'"},
      {"generate = 'paper'", "p:1: unknown generator 'paper'"},
      {"source = 'a'\ndataset = 'b'", "p:2: a plan has either 'source' or 'dataset', not both"},
      {"engines = ['ease']\n[[setup]]\nname = 'ease'", "p:3: two set-ups are called 'ease'"},
      {"[queries]\nrandom = [33]", "p:2: 'random' takes whole numbers from 1 to 32"},
      {"queries = 3", "p:1: 'queries' must be a table"},
      {"seed = 1\nsource = x.xml", "p:2: not valid TOML"}};
  for (const auto& fault : cases)
    EXPECT_THAT(inputErrorOf([&] { parsePlan(fault.first, "p"); }), HasSubstr(fault.second));
}

TEST(Plan, ReadsBackAsItWasWritten) {
  Plan plan{.name = "a \"b\"\n\\ é",
            .data = {.sources = {"/p/a'.xml", "/other/b"},
                     .format = "apache",
                     .splitDays = true,
                     .header = false,
                     .indexBase = 1,
                     .links = {"a.b=c.d"}},
            .scales = {5, 1e9},
            .setups = {{"ease", "ease"},
                       {"x = y", "ease", 3},
                       {"w",
                        "mine",
                        {},
                        "2 GB",
                        "",
                        "/p/w.sql",
                        "",
                        {"a b", "c", "c"},
                        "/p",
                        {{"a.b", "1"}, {"c\"", ""}}},
                       {.name = "pg", .engine = "postgres", .connection = "host=db"},
                       {.name = "new", .engine = "duckdb", .version = "2.0"}},
            .seed = 99,
            .warmups = 0,
            .timeout = 1e-5,
            .loadTimeout = 7,
            .threads = {1, 2},
            .memory = "1 GB"};
  plan.config<KeywordConfig>() = {
      .checkTimeout = 3,
      .radius = 3,
      .forceRadius = true,
      .all = true,
      .clients = {4},
      .duration = 2,
      .queries = {
          {.single = 0, .sampled = {2}, .poolShare = 0.5, .stopWords = "/p/none"}, "/p/q.txt", "mine", true}};
  EXPECT_EQ(parsePlan(planText(plan), ""), plan);
  EXPECT_EQ(parsePlan(planText(plan, "/p"), "/p/plan.toml"), plan);
  EXPECT_THAT(planText(plan, "/p"), HasSubstr("file = \"q.txt\""));
}

TEST(Plan, RefusesKeysThatASetUpsEngineDoesNotTake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"sql = 'a.sql'", "p.toml:2: the engine 'ease' takes no 'sql'"},
      {"engine = 'sqlite'\nversion = '3'", "takes no 'version'"},
      {"engine = 'duckdb'\ncommand = 'x'\nformat = 'native'", "takes no 'format'"},
      {"engine = 'postgres'\nversion = '17'\nconnection = 'host=db'", "can't go with 'connection'"},
      {"command = []", "names no program"},
      {"engine = 'duckdb'\nsettings.a = [1]", "p.toml:3: 'settings' must be a table of"}};
  for (const auto& fault : cases)
    EXPECT_THAT(inputErrorOf([&] { parsePlan("[[setup]]\n" + fault.first, "p.toml"); }),
                HasSubstr(fault.second));
}

TEST(Plan, TakesAByteOrderMarkAndCrlf) {
  const TempFolder folder;
  EXPECT_EQ(loadPlan(folder.write("p.toml", "\xEF\xBB\xBFseed = 7\r\ndataset = 'Caf\xE9'\r\n")),
            (Plan{.name = "p", .data = {.dataset = "Café"}, .seed = 7}));
}

TEST(Plan, ReadyOnesAreSound) {
  for (const std::string& name : readyPlanNames()) EXPECT_EQ(loadPlan(name).name, name);
  EXPECT_THAT(loadPlan("paper").scales, ElementsAre(2000, 4000, 8000, 16000, 32000, 64000));
  EXPECT_THAT(inputErrorOf([] { loadPlan("papre"); }), HasSubstr("did you mean 'paper'?"));
  EXPECT_THAT(inputErrorOf([] { loadPlan("gone.toml"); }), HasSubstr("gone.toml: can't be read"));
}

TEST(Plan, ComparesTheKeysOfItsSuite) {
  Plan changed;
  EXPECT_EQ(changed.config<KeywordConfig>().top, kDefaultTop);
  EXPECT_EQ(changed, Plan());
  changed.config<KeywordConfig>().top = 3;
  EXPECT_NE(changed, Plan());
  EXPECT_NE(Plan(), changed);
}

TEST(Plan, HasItsValuesByNameForAComparison) {
  using testing::Pair;
  EXPECT_THAT(
      tomlValues("scales = [1, 0.5]\n[queries]\ndraw = 'a = b'\n[[setup]]\n[[setup]]\nsettings.x = true"),
      ElementsAre(Pair("queries.draw", "\"a = b\""), Pair("scales", "[1, 0.5]"),
                  Pair("setup 2.settings.x", "true")));
  EXPECT_THAT(tomlValues("not TOML"), testing::IsEmpty());
}

}  // namespace
}  // namespace limno
