#include <algorithm>

#include "base/parallel.h"
#include "base/paths.h"
#include "base/resources.h"
#include "changes/steps.h"
#include "generate/generators.h"
#include "ingest/format.h"
#include "run/changes_plan_reader.h"
#include "run/plan_file.h"
#include "run/setup_reader.h"
#include "run/sql_plan_reader.h"
#include "run/stream_plan_reader.h"
#include "stream/steps.h"
#include "suites/suite.h"
#include "text/strings.h"
#include "text/text_stream.h"
#include "text/toml_table.h"

namespace limno {
namespace {

void readData(const TomlTable& table, const std::string& path, PlanData& data) {
  const std::string_view given = table.oneOf({"source", "dataset", "generate"});
  table.read("source", data.sources);
  for (std::string& source : data.sources) source = pathInPlan(source, path);
  table.read("dataset", data.dataset);
  table.read("generate", data.generator, [](const std::string& name) { findGenerator(name); });
  table.read("format", data.format, checkFormatName);
  table.read("split_days", data.splitDays);
  if (table.has("header")) table.read("header", data.header.emplace());
  if (table.has("index_base")) table.read("index_base", data.indexBase.emplace(), {0, 1});
  table.read("links", data.links);
  for (const std::string_view key : {"format", "split_days", "header", "index_base", "links"}) {
    if (table.has(key) && !given.empty() && given != "source")
      table.fail(key, phrase("'{}' goes with 'source' only", key));
  }
}

void readQueries(const TomlTable& table, const std::string& path, PlanQueries& queries) {
  constexpr TomlTable::Range kKeywords{1, kMostQueryKeywords};
  QueryRecipe& recipe = queries.recipe;
  for (const char* group : {"single", "random", "connected", "sampled", "file", "set"}) {
    if (table.has(group)) recipe.clearGroups();
  }
  table.read("single", recipe.single, {0, kMostQueriesAGroup});
  table.read("random", recipe.random, kKeywords);
  table.read("connected", recipe.connected, kKeywords);
  table.read("sampled", recipe.sampled, kKeywords);
  table.read("count", recipe.count, {1, kMostQueriesAGroup});
  table.readPositive("pool_share", recipe.poolShare, 1);
  table.read("stop_words", recipe.stopWords);
  if (recipe.stopWords != kNoStopWords) recipe.stopWords = pathInPlan(recipe.stopWords, path);
  table.read("file", queries.file);
  queries.file = pathInPlan(queries.file, path);
  table.read("set", queries.set);
  std::string draw = "once";
  table.read("draw", draw);
  if (draw != "once" && draw != "each") table.fail("draw", phrase("'draw' must be \"once\" or \"each\""));
  queries.drawAtEachScale = draw == "each";
}

void readKeywordPlan(const TomlTable& table, const std::string& path, Plan& plan) {
  table.readScales("scales", plan.scales, kLargestGeneratedScale);
  table.read("tasks", plan.tasks, [](const std::string& name) { parseTask(name); });
  if (table.has("radius")) table.read("radius", plan.radius.emplace(), {1, kLargestRadius});
  table.read("force_radius", plan.forceRadius);
  table.read("top", plan.top, {1, kLargestTop});
  table.read("all", plan.all);
  table.read("clients", plan.clients, {1, kMostClients});
  std::ranges::sort(plan.clients);
  table.readPositive("duration", plan.duration, kLongestTimeout);
  if (table.has("check_timeout"))
    table.readPositive("check_timeout", plan.checkTimeout.emplace(), kLongestTimeout);
  for (const TomlTable& queries :
       table.tables("queries", {"single", "random", "connected", "sampled", "count", "file", "set", "draw",
                                "pool_share", "stop_words"})) {
    readQueries(queries, path, plan.queries);
  }
}

// What only one suite has.
struct SuiteKeys {
  std::string_view suite;
  std::vector<std::string> keys;
  void (*read)(const TomlTable& table, const std::string& path, Plan& plan);
};

std::vector<SuiteKeys> suiteKeys() {
  return {{kKeywordSuite,
           {"dataset", "generate", "format", "split_days", "header", "index_base", "links", "tasks", "radius",
            "force_radius", "top", "all", "clients", "duration", "check_timeout", "queries"},
           readKeywordPlan},
          {kSqlSuite, {"workload", "table", "buckets", "tolerance", "queries"}, readSqlPlan},
          {kChangesSuite, {"key", "columns", "updates", "deletes", "cdc"}, readChangesPlan},
          {kStreamSuite,
           {"mode", "rate", "duration", "warmup_duration", "batch_window", "max_delay", "precision",
            "scale_factor", "dump", "events", "queries", "query", "broker"},
           readStreamPlan}};
}

}  // namespace

Plan parsePlan(std::string_view text, const std::string& path) {
  const toml::table document = parseToml(text, path);
  std::vector<std::string> known{"name", "suite",   "source",      "scales",  "engines",      "setup",
                                 "seed", "warmups", "repetitions", "timeout", "load_timeout", "threads"};
  const std::vector<SuiteKeys> suites = suiteKeys();
  for (const SuiteKeys& suite : suites) known.insert(known.end(), suite.keys.begin(), suite.keys.end());
  const TomlTable table(document, path, known);

  std::string suiteName = kKeywordSuite;
  table.read("suite", suiteName, [](const std::string& name) { findSuite(name); });
  Plan plan = emptyPlan(suiteName);
  const SuiteKeys& own = *std::ranges::find(suites, plan.suite, &SuiteKeys::suite);
  for (const SuiteKeys& other : suites) {
    for (const std::string& key : other.keys) {
      if (table.has(key) && std::ranges::count(own.keys, key) == 0)
        table.fail(key, phrase("'{}' is not for the {} suite; it goes with suite = \"{}\"", key, own.suite,
                               other.suite));
    }
  }
  if (!path.empty()) plan.name = baseName(path);
  table.read("name", plan.name);
  readData(table, path, plan.data);
  readSetups(table, path, plan.setups);
  table.read("seed", plan.seed, {0, std::numeric_limits<int64_t>::max()});
  table.read("warmups", plan.warmups, {0, kMostRepetitions});
  table.read("repetitions", plan.repetitions, {1, kMostRepetitions});
  table.readPositive("timeout", plan.timeout, kLongestTimeout);
  if (table.has("load_timeout"))
    table.readPositive("load_timeout", plan.loadTimeout.emplace(), kLongestTimeout);
  table.read("threads", plan.threads, {0, kMostThreads});
  if (plan.threads.empty()) plan.threads = {0};
  std::ranges::sort(plan.threads);
  own.read(table, path, plan);
  return plan;
}

Plan loadPlan(const std::string& pathOrName) {
  if (pathOrName == "-") return parsePlan(readTextFile("/dev/stdin"), "stdin");
  const bool isFile = pathExists(pathOrName) && !isFolder(pathOrName);
  if (!isFile && pathOrName.find_first_of("./") == std::string::npos) return readyPlan(pathOrName);
  const std::string text = readTextFile(pathOrName);
  if (trimmed(text).empty()) throw InputError({pathOrName}, phrase("is empty"));
  return parsePlan(text, pathOrName);
}

std::vector<std::string> readyPlanNames() {
  std::vector<std::string> names;
  for (const Resource& resource : resources()) {
    if (resource.name.starts_with("plans/")) names.push_back(baseName(std::string(resource.name)));
  }
  return names;
}

std::string readyPlanText(const std::string& name) {
  const std::string_view text = resourceText("plans/" + name + ".toml");
  if (!text.empty()) return std::string(text);
  throw InputError(withSuggestion(phrase("there is no plan file or ready plan '{}'", excerpt(name)), name,
                                  readyPlanNames()));
}

Plan readyPlan(const std::string& name) {
  return parsePlan(readyPlanText(name), name);
}

Plan checkedPlan(const Plan& plan) {
  try {
    return parsePlan(planText(plan), "");
  } catch (const InputError& error) {
    const std::string message = error.what();
    throw InputError(message.substr(message.find(": ") + 2));
  }
}

Setup checkedSetup(const Setup& setup) {
  Plan plan;
  plan.setups = {setup};
  return checkedPlan(plan).setups.front();
}

}  // namespace limno
