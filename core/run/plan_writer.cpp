#include <algorithm>
#include <iterator>

#include "changes/steps.h"
#include "engines/engine.h"
#include "engines/secrets.h"
#include "engines/setup_options.h"
#include "run/plan_file.h"
#include "stream/steps.h"
#include "text/strings.h"
#include "text/toml_table.h"

// Not toml++'s own writer, which sorts the keys by name.
namespace limno {
namespace {

class PlanWriter {
 public:
  explicit PlanWriter(const std::string& folder) : prefix_(folder.empty() ? "" : folder + "/") {}

  template <class T>
  void key(std::string_view name, const T& value) {
    text_ += fmt::format("{} = {}\n", name, literal(value));
  }
  void keyIfSet(std::string_view name, const std::string& value) {
    if (!value.empty()) key(name, value);
  }
  void heading(std::string_view heading) { text_ += fmt::format("\n{}\n", heading); }

  std::string path(const std::string& path) const {
    if (path + "/" == prefix_) return ".";
    const std::string relative =
        !prefix_.empty() && path.starts_with(prefix_) ? path.substr(prefix_.size()) : path;
    return relative == kNoStopWords && relative != path ? "./" + relative : relative;
  }

  const std::string& text() const { return text_; }

 private:
  static std::string literal(const std::string& text) { return tomlString(text); }
  template <class T>
  static std::string literal(const std::vector<T>& list) {
    std::vector<std::string> items;
    items.reserve(list.size());
    for (const T& item : list) items.push_back(literal(item));
    return "[" + joined(items, ", ") + "]";
  }
  template <class T>
    requires std::is_arithmetic_v<T>
  static std::string literal(T value) {
    return fmt::format("{}", value);
  }

  std::string prefix_;
  std::string text_;
};

void writeSources(const std::vector<std::string>& paths, PlanWriter& out) {
  std::vector<std::string> sources;
  std::ranges::transform(paths, std::back_inserter(sources),
                         [&](const std::string& path) { return out.path(path); });
  if (sources.size() == 1) out.key("source", sources.front());
  if (sources.size() > 1) out.key("source", sources);
}

void writeData(const PlanData& data, PlanWriter& out) {
  writeSources(data.sources, out);
  out.keyIfSet("dataset", data.dataset);
  out.keyIfSet("generate", data.generator);
  out.keyIfSet("format", data.format);
  if (data.splitDays) out.key("split_days", true);
  if (data.header) out.key("header", *data.header);
  if (data.indexBase) out.key("index_base", *data.indexBase);
  if (!data.links.empty()) out.key("links", data.links);
}

void writeQueries(const PlanQueries& queries, PlanWriter& out) {
  out.heading("[queries]");
  out.key("single", queries.recipe.single);
  out.key("random", queries.recipe.random);
  out.key("connected", queries.recipe.connected);
  out.key("sampled", queries.recipe.sampled);
  out.key("count", queries.recipe.count);
  out.key("pool_share", queries.recipe.poolShare);
  out.keyIfSet("stop_words", out.path(queries.recipe.stopWords));
  out.key("draw", std::string(queries.drawAtEachScale ? "each" : "once"));
  out.keyIfSet("file", out.path(queries.file));
  out.keyIfSet("set", queries.set);
}

void writeKeywordPart(const Plan& plan, PlanWriter& out) {
  out.key("tasks", plan.tasks);
  if (plan.checkTimeout) out.key("check_timeout", *plan.checkTimeout);
  if (plan.radius) out.key("radius", *plan.radius);
  if (plan.forceRadius) out.key("force_radius", true);
  out.key("top", plan.top);
  out.key("all", plan.all);
  out.key("clients", plan.clients);
  if (!plan.clients.empty() || plan.duration != Plan().duration) out.key("duration", plan.duration);
  writeQueries(plan.queries, out);
}

void writeTable(const TableSource& table, PlanWriter& out) {
  out.heading("[[table]]");
  out.key("name", table.name);
  writeSources(table.paths, out);
  std::vector<std::string> columns;
  columns.reserve(table.columns.size());
  for (const auto& [name, type] : table.columns) columns.push_back(name + " " + type.name());
  if (!columns.empty()) out.key("columns", columns);
  if (!table.key.empty()) out.key("key", table.key);
  if (!table.header) out.key("header", false);
}

void writeSqlPart(const PlanSql& sql, PlanWriter& out) {
  out.keyIfSet("workload", sql.workload);
  out.key("buckets", sql.buckets);
  out.key("tolerance", sql.tolerance);
  out.heading("[queries]");
  out.keyIfSet("folder", out.path(sql.queryFolder));
  out.key("only", sql.only);
  for (const TableSource& table : sql.tables) writeTable(table, out);
}

void writeChangesPart(const ChangeRecipe& recipe, PlanWriter& out) {
  if (!recipe.key.empty()) out.key("key", recipe.key);
  out.key("columns", recipe.columns);
  out.key("updates", recipe.updates);
  out.key("deletes", recipe.deletes);
  const CaptureRecipe& capture = recipe.capture;
  out.heading("[cdc]");
  out.key("cases", capture.cases);
  out.key("rounds", capture.rounds);
  out.key("changed", capture.changed);
  out.key("inserted", capture.inserted);
  out.key("deleted", capture.deleted);
  out.key("hot", capture.hot);
  out.key("hot_changes", capture.hotChanges);
  out.key("lookups", capture.lookups);
  out.key("wide_columns", capture.wideColumns);
  out.key("few_columns", capture.fewColumns);
}

void writeTiming(const QueryTiming& timing, PlanWriter& out) {
  if (timing.everyEvents > 0) out.key("every_events", timing.everyEvents);
  if (timing.everyEvents == 0) out.key("every", timing.every);
  out.key("minutes", timing.minutes);
}

void writeStreamPart(const StreamRecipe& recipe, PlanWriter& out) {
  out.key("mode", std::string(recipe.findsRate ? kFindRate : kFixedRate));
  out.key("duration", recipe.duration);
  out.key("warmup_duration", recipe.warmupDuration);
  out.key("batch_window", recipe.batchWindow);
  out.key("max_delay", recipe.maxDelay);
  out.key("precision", recipe.precision);
  out.key("scale_factor", recipe.scaleFactor);
  out.keyIfSet("dump", out.path(recipe.dump));
  out.heading("[events]");
  out.key("update", recipe.events.update);
  out.key("cancel", recipe.events.cancel);
  out.key("remove", recipe.events.remove);
  out.key("items", recipe.events.items);
  out.heading("[broker]");
  out.keyIfSet("address", recipe.broker.address);
  out.key("partitions", recipe.broker.partitions);
  out.key("replication", recipe.broker.replication);
  out.heading("[queries]");
  writeTiming(recipe.timing, out);
  out.key("only", recipe.only);
  for (const auto& [name, timing] : recipe.ownTimings) {
    out.heading("[[query]]");
    out.key("name", name);
    writeTiming(timing, out);
  }
}

void writeSetup(const Setup& setup, PlanWriter& out) {
  out.heading("[[setup]]");
  out.key("name", setup.name);
  out.key("engine", setup.engine);
  if (setup.threads) out.key("threads", *setup.threads);
  out.keyIfSet("version", setup.version);
  out.keyIfSet("connection", setup.connection);
  if (!setup.command.empty()) out.key("command", setup.command);
  out.keyIfSet("working_folder", out.path(setup.workingFolder));
  out.keyIfSet("sql", out.path(setup.sql));
  for (const SetupOption& option : setupOptions()) {
    const std::string value = setup.option(std::string(option.key));
    if (option.kind == SetupOption::Kind::Buckets && parseWholeNumber(value)) {
      out.key(option.key, *parseWholeNumber(value));
    } else {
      out.keyIfSet(option.key, option.holdsPath(value) ? out.path(value) : value);
    }
  }
  for (const auto& [name, value] : setup.settings) out.key("settings." + tomlString(name), value);
  for (const auto& [name, value] : setup.environment) out.key("environment." + name, value);
}

}  // namespace

std::string planText(const Plan& plan, const std::string& folder) {
  // The leading ready set-ups are written by their names alone.
  const std::vector<Setup> ready = readySetupsFor(plan.suite);
  const auto tuned = std::ranges::find_if(
      plan.setups, [&](const Setup& setup) { return std::ranges::count(ready, setup) == 0; });

  PlanWriter out(folder);
  out.keyIfSet("name", plan.name);
  out.key("suite", plan.suite);
  writeData(plan.data, out);
  out.key(plan.suite == kStreamSuite ? "rate" : "scales", plan.scales);
  out.key("engines", namesOf(std::span(plan.setups.begin(), tuned)));
  out.key("seed", plan.seed);
  out.key("warmups", plan.warmups);
  out.key("repetitions", plan.repetitions);
  out.key("timeout", plan.timeout);
  if (plan.loadTimeout) out.key("load_timeout", *plan.loadTimeout);
  if (plan.threads.size() == 1) out.key("threads", plan.threads.front());
  if (plan.threads.size() > 1) out.key("threads", plan.threads);
  if (plan.suite == kSqlSuite) {
    writeSqlPart(plan.sql, out);
  } else if (plan.suite == kChangesSuite) {
    writeChangesPart(plan.changes, out);
  } else if (plan.suite == kStreamSuite) {
    writeStreamPart(plan.stream, out);
  } else {
    writeKeywordPart(plan, out);
  }
  for (const Setup& setup : std::span(tuned, plan.setups.end())) writeSetup(setup, out);
  return out.text();
}

std::string setupText(const Setup& setup) {
  PlanWriter out("");
  writeSetup(setup, out);
  return std::string(trimmed(out.text()));
}

std::string planTextWithoutSecrets(Plan plan) {
  for (Setup& setup : plan.setups) setup = withoutSecrets(setup);
  return planText(plan);
}

}  // namespace limno
