#pragma once

#include "harness/plan/key.h"
#include "harness/plan/plan.h"
#include "search/generate/generators.h"
#include "search/ingest/format.h"
#include "search/queries/query_config.h"
#include "search/tasks/task.h"

namespace limno {

constexpr const char* kKeywordSuite = "keyword";
constexpr double kDefaultRoundSeconds = 0.5;

struct PlanQueries {
  QueryConfig config;
  std::string file;  // absolute
  std::string set;   // a query set of the workspace
  bool drawAtEachScale = false;

  bool operator==(const PlanQueries&) const = default;
};

// KeywordConfig is the part of a plan that only the keyword suite has.
struct KeywordConfig {
  std::vector<std::string> tasks{"rank"};
  std::optional<double> checkTimeout;
  std::optional<int> radius;
  bool forceRadius = false;
  size_t top = kDefaultTop;
  bool all = false;
  std::vector<size_t> clients;  // ascending; with none, no concurrency is measured
  double duration = kDefaultRoundSeconds;
  PlanQueries queries;

  bool operator==(const KeywordConfig&) const = default;
};

// Returns the seconds that the validator has to work out one answer.
double checkTimeoutOf(const Plan& plan);
TaskRequest requestFor(const Plan& plan, Task task, const std::vector<std::string>& keywords);

void checkDataKeys(const TomlTable& table, Plan& plan);
void clearUnnamedGroups(const TomlTable& table, Plan& plan);
Key::Custom stopWordsKey(std::string& stopWords);
Key::Custom drawKey(bool& drawsAtEachScale);

inline std::vector<KeyTable> keywordKeys(Plan& plan) {
  constexpr Key::Range kKeywords{1, kMostQueryKeywords};
  PlanData& data = plan.data;
  auto& config = plan.config<KeywordConfig>();
  QueryConfig& groups = config.queries.config;
  return {
      {.keys =
           {{.name = "source",
             .value = &data.sources,
             .kind = Key::Kind::Path,
             .help = "A file or folder, or a list of them. A plan has this, `dataset` or `generate`."},
            {.name = "dataset",
             .value = &data.dataset,
             .help = "A dataset of the workspace. Its files are imported anew, so that the import can be "
                     "timed. If they have changed or are gone, its saved graph is used, without an import "
                     "step; only `dblp`, `apache`, `graph` and `text` data can then be cut to scales."},
            {.name = "generate",
             .value = &data.generator,
             .check = [](const std::string& name) { findGenerator(name); },
             .help =
                 "`papers`, `movies` or `logs`, from the plan's seed; 8,000 records if there are no scales."},
            {.name = "format",
             .value = &data.format,
             .check = checkFormatName,
             .help = "The [format](data.md) of `source`, as for `limno import`.",
             .byDefault = "detected"},
            {.name = "split_days",
             .value = &data.splitDays,
             .isWritten = data.splitDays,
             .help = "For `source`, as for `limno import`."},
            {.name = "header",
             .value = &data.header,
             .help = "Whether the tables of `source` have a header: `true` or `false`.",
             .byDefault = "detected"},
            {.name = "index_base",
             .value = &data.indexBase,
             .range = {0, 1},
             .help = "For `source`, as for `limno import`."},
            {.name = "links",
             .value = &data.links,
             .isWritten = !data.links.empty(),
             .help = "For `source`, as for `limno import`."},
            {.name = "scales",
             .value = &plan.scales,
             .range = {1, kLargestGeneratedScale},
             .help = "How many records to take at each step, as `--limit` counts them. The sweep ends where "
                     "the data does.",
             .byDefault = "all of the data",
             .title = phrase("Scales"),
             .placeholder = phrase("All of the data"),
             .tip = phrase("How many records to take at each step, as in 2000, 4000, 8000")}},
       .before = checkDataKeys},
      {.keys = {{.name = "tasks",
                 .value = &config.tasks,
                 .check = [](const std::string& name) { parseTask(name); },
                 .help = "Any of [the five](search.md#five-tasks). An engine reports one that it lacks as "
                         "`unsupported`."},
                {.name = "check_timeout",
                 .value = &config.checkTimeout,
                 .range = aboveZeroUpTo(kLongestTimeout),
                 .help = "Seconds to work out the right answer to one query. Past them, `rank` is [checked "
                         "on a sample](method.md#what-is-checked).",
                 .byDefault = "`timeout`, at least 20"},
                {.name = "radius",
                 .value = &config.radius,
                 .range = {1, kLargestRadius},
                 .help = phrase("It is chosen once, at the largest scale, and recorded."),
                 .byDefault = "the format's",
                 .title = phrase("Radius"),
                 .placeholder = phrase("As suits the data")},
                {.name = "force_radius",
                 .value = &config.forceRadius,
                 .isWritten = config.forceRadius,
                 .help = phrase("Keeps the radius even where it is costly."),
                 .title = phrase("Keep this radius even where it is slow")},
                {.name = "top",
                 .value = &config.top,
                 .range = {1, kLargestTop},
                 .help = phrase("How many answers a query asks for."),
                 .title = phrase("Answers per query")},
                {.name = "all",
                 .value = &config.all,
                 .help = phrase("Whether an answer must have every keyword."),
                 .title = phrase("Answers have every keyword")},
                {.name = "clients",
                 .value = &config.clients,
                 .range = {1, kMostClients},
                 .isSorted = true,
                 .help = "Numbers of concurrent clients, up to 256. Each group of queries is also [measured "
                         "with each](method.md#concurrency).",
                 .title = phrase("Concurrent clients"),
                 .placeholder = phrase("None"),
                 .tip =
                     phrase("Measures throughput and latency with each number of clients, as in 1, 4, 16")},
                {.name = "duration",
                 .value = &config.duration,
                 .range = aboveZeroUpTo(kLongestTimeout),
                 .isWritten = !config.clients.empty() || config.duration != kDefaultRoundSeconds,
                 .help = "Seconds for one round with concurrent clients."}}},
      {.name = "queries",
       .keys =
           {{.name = "single",
             .value = &groups.single,
             .range = {0, kMostQueriesAGroup},
             .help = "Queries of one keyword. Naming any of `single`, `random`, `connected`, `sampled`, "
                     "`file` and `set` switches off the groups that aren't named."},
            {.name = "random",
             .value = &groups.random,
             .range = kKeywords,
             .help = "A [group of random keywords](search.md#generated-queries) for each of these numbers of "
                     "keywords."},
            {.name = "connected",
             .value = &groups.connected,
             .range = kKeywords,
             .help = "A group of connected keywords for each number."},
            {.name = "sampled",
             .value = &groups.sampled,
             .range = kKeywords,
             .help = "A group of sampled keywords for each number."},
            {.name = "count",
             .value = &groups.count,
             .range = {1, kMostQueriesAGroup},
             .help = "Queries in each group of several keywords."},
            {.name = "pool_share",
             .value = &groups.poolShare,
             .range = aboveZeroUpTo(1),
             .help = "The share of the keywords that [queries are drawn from](search.md#generated-queries)."},
            {.name = "stop_words",
             .value = stopWordsKey(groups.stopWords),
             .help = "A file of words that no generated query has, or `\"none\"`.",
             .byDefault = "English"},
            {.name = "draw",
             .value = drawKey(config.queries.drawAtEachScale),
             .help =
                 "Queries are drawn at the smallest scale and used at all; `\"each\"` draws anew at each."},
            {.name = "file", .value = &config.queries.file, .kind = Key::Kind::Path, .help = "A query file."},
            {.name = "set",
             .value = &config.queries.set,
             .help = "A query set of the workspace, as the window saves it."}},
       .before = clearUnnamedGroups}};
}

}  // namespace limno
