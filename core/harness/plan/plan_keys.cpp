#include "harness/plan/plan_keys.h"

#include <algorithm>
#include <limits>

#include "base/parallel.h"
#include "harness/plan/budget.h"
#include "harness/plan/layout_keys.h"
#include "harness/plan/matrix.h"
#include "harness/plan/plan_writer.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_reader.h"
#include "harness/plan/table_keys.h"
#include "harness/suite.h"

namespace limno {
namespace {

// Returns how many set-ups at the start of the list are ready ones, which are written by name alone.
size_t countNamedSetups(const Plan& plan) {
  const std::vector<Setup> ready = readySetupsFor(plan.suite);
  const auto tuned = std::ranges::find_if(
      plan.setups, [&](const Setup& setup) { return std::ranges::count(ready, setup) == 0; });
  return static_cast<size_t>(tuned - plan.setups.begin());
}

Key::Custom engineNames(Plan& plan) {
  return {[&](const TomlTable& table, const std::string& path) { readSetups(table, path, plan.setups); },
          [&](PlanWriter& out) {
            out.key("engines", namesOf(std::span(plan.setups).first(countNamedSetups(plan))));
          }};
}

Key::Custom tunedSetups(Plan& plan) {
  return {[&](const TomlTable& table, const std::string& path) {
            if (!table.has("engines")) readSetups(table, path, plan.setups);
          },
          [&](PlanWriter& out) {
            for (const Setup& setup : std::span(plan.setups).subspan(countNamedSetups(plan)))
              out.setup(setup);
          }};
}

// A seed has more digits than the range of a plain key can hold.
Key::Custom seed(Plan& plan) {
  return {[&](const TomlTable& table, const std::string&) {
            table.read("seed", plan.seed, {0, std::numeric_limits<int64_t>::max()});
          },
          [&](PlanWriter& out) { out.key("seed", plan.seed); }};
}

Key::Custom threads(Plan& plan) {
  return {[&](const TomlTable& table, const std::string&) {
            table.read("threads", plan.threads, {0, kMostThreads});
            if (plan.threads.empty()) plan.threads = {0};
            std::ranges::sort(plan.threads);
          },
          [&](PlanWriter& out) {
            if (plan.threads.size() == 1) out.key("threads", plan.threads.front());
            if (plan.threads.size() > 1) out.key("threads", plan.threads);
          }};
}

// A budget replaces a suite's default number of repetitions.
void settleBudget(const TomlTable& table, Plan& plan) {
  if (table.oneOf({"repetitions", "budget"}) == "budget") plan.repetitions = 0;
}

std::string defaultOf(Key key) {
  if (!key.byDefault.empty()) return std::string(key.byDefault);
  key.isWritten = true;
  PlanWriter out("");
  writeKey(key, out);
  const std::string start = fmt::format("{} = ", key.name);
  if (!out.text().starts_with(start)) return {};
  if (const auto* number = std::get_if<int*>(&key.value); number != nullptr && **number < key.range.least)
    return asciiLowered(key.placeholder);
  return fmt::format("`{}`", trimmed(std::string_view(out.text()).substr(start.size())));
}

// Returns the key's default in the first suite, followed by any different defaults in other suites.
std::string commonDefaultOf(size_t place) {
  std::vector<std::string> texts;
  for (const Suite& suite : suites()) {
    Plan plan = emptyPlan(std::string(suite.name));
    const std::string text = defaultOf(dottedKeys(commonKeys(plan)).at(place).second);
    if (texts.empty()) texts.push_back(text);
    if (text != texts.front()) texts.push_back(fmt::format("for `{}`, {}", suite.name, text));
  }
  return joined(texts, "; ");
}

std::string referenceRow(std::string_view name, const Key& key, const std::string& remark) {
  std::string help = key.help;
  if (!key.choices.empty()) help += fmt::format(" One of `{}`.", joined(key.choices, "`, `"));
  if (key.isForWrites) help += " Only where writes are measured.";
  return help.empty() ? "" : fmt::format("| `{}` | {} | {} |\n", name, remark, help);
}

std::string enginesTaking(std::string_view key) {
  std::vector<std::string> names;
  for (const Driver& driver : drivers()) {
    if (driver.takes(key)) names.push_back(fmt::format("`{}`", driver.name));
  }
  if (commandDriver().takes(key)) names.emplace_back("a command");
  std::string text = names.size() > drivers().size() ? "all" : joined(names, ", ");
  for (const Suite& suite : suites()) {
    if (std::ranges::count(suite.ownSetupKeys, key) > 0)
      text += fmt::format("; in the `{}` suite", suite.name);
  }
  return text;
}

}  // namespace

std::vector<KeyTable> commonKeys(Plan& plan) {
  return {
      {.keys = {{.name = "name",
                 .value = &plan.name,
                 .help = phrase("What the history calls the plan."),
                 .byDefault = "the file's",
                 .title = phrase("Plan name")},
                {.name = "suite",
                 .value = &plan.suite,
                 .help = "One of the suites below. Each refuses the keys of the others.",
                 .byDefault = "the first"}}},
      {.keys =
           {{.name = "engines",
             .value = engineNames(plan),
             .help = "Ready set-ups, each by the name of an [engine](engines.md) or of one of its formats."},
            {.name = "seed",
             .value = seed(plan),
             .help = "For generated data and queries, and the order of set-ups."},
            {.name = "warmups",
             .value = &plan.warmups,
             .range = {0, kMostRepetitions},
             .help = phrase(
                 "Rounds of each step that don't count, at the start of each [trial](method.md#trials)."),
             .title = phrase("Warm-ups")},
            {.name = "repetitions",
             .value = &plan.repetitions,
             .range = {1, kMostRepetitions},
             .isWritten = plan.repetitions > 0,
             .help = phrase("Measured rounds of each step, in all."),
             .title = phrase("Repetitions"),
             .placeholder = phrase("Until settled")},
            {.name = "trials",
             .value = &plan.trials,
             .range = {1, kMostTrials},
             .isWritten = plan.trials != kUsualTrials,
             .help =
                 phrase("The most fresh processes for a set-up at one scale, unless there is a `budget`. An "
                        "interval takes three."),
             .title = phrase("Most trials")},
            {.name = "budget",
             .value = &plan.budget,
             .range = {1, kLongestTimeout},
             .isWritten = plan.budget > 0,
             .help = phrase("In place of `repetitions`: the seconds that each scale may take to [settle its "
                            "ranking](method.md#when-a-run-ends)."),
             .byDefault = "up to nine turns",
             .title = phrase("Time budget (s)"),
             .placeholder = phrase("None")},
            {.name = "timeout",
             .value = &plan.timeout,
             .range = aboveZeroUpTo(kLongestTimeout),
             .help = "Seconds for one query or write, or for a stream without any commit or answer."},
            {.name = "load_timeout",
             .value = &plan.loadTimeout,
             .range = aboveZeroUpTo(kLongestTimeout),
             .help = phrase("Seconds for an engine to start, and to load and index a graph or one table."),
             .byDefault = "10 × `timeout`; at least 30, or 600 for an engine that runs on Java",
             .title = phrase("Load timeout (s)"),
             .placeholder = phrase("As suits the engine")},
            {.name = "threads",
             .value = threads(plan),
             .help = "0 is one a core. A list measures each set-up with each number, as `NAME-t1`, "
                     "`NAME-t2`. `limno run --threads` overrides it."},
            {.name = "memory",
             .value = &plan.memory,
             .check = checkMemory,
             .help = "The [memory for each set-up](method.md#equal-budgets), as in `\"8 GB\"`.",
             .byDefault = "half of the machine's, or of the container's",
             .title = phrase("Memory"),
             .placeholder = phrase("Half of all"),
             .tip = phrase("For each set-up, as in 8 GB")}},
       .after = settleBudget},
      {.keys = {{.name = "setup",
                 .value = tunedSetups(plan),
                 .help = "A [set-up](plans.md#setup) with a name and settings of its own."},
                {.name = "matrix",
                 .value = matrixKey(plan.matrix),
                 .help = "Lists of values for keys of a set-up, which is [measured with each "
                         "combination](tuning.md#many-combinations).",
                 .title = phrase("Matrix"),
                 .placeholder = R"(matrix.settings.work_mem = ["4MB", "1GB"])",
                 .tip = phrase("Each set-up is measured with each combination of these values")}},
       .after = checkMatrix}};
}

std::vector<KeyTable> keyTablesOf(Plan& plan) {
  const std::vector<KeyTable> common = commonKeys(plan);
  std::vector<KeyTable> tables = findSuite(plan.suite).keys(plan);
  tables.insert(tables.begin() + 1, common.at(1));
  tables.insert(tables.begin(), common.at(0));
  tables.push_back(common.at(2));
  return tables;
}

const std::vector<std::string>& topKeysOf(std::string_view suite) {
  static const auto bySuite = [] {
    std::map<std::string, std::vector<std::string>> all;
    for (const std::string& name : namesOf(suites())) {
      Plan plan = emptyPlan(name);
      for (const KeyTable& table : keyTablesOf(plan))
        std::ranges::copy(table.name.empty() ? namesOf(table.keys) : std::vector{std::string(table.name)},
                          std::back_inserter(all[name]));
    }
    return all;
  }();
  return bySuite.at(std::string(suite));
}

std::string keyReference() {
  constexpr std::string_view kHead = "\n| Key | Default | Meaning |\n|---|---|---|\n";
  std::string page =
      "<!-- `./dev docs` writes this page from the keys' declarations. -->\n# The keys of a plan\n\n"
      "Look a key up here when you write [a plan](plans.md). A key such as `queries.only` may also stand as "
      "`only` under "
      "the heading `[queries]`.\n\n## Every suite\n";
  page += kHead;
  Plan any;
  size_t place = 0;
  for (const auto& [name, key] : dottedKeys(commonKeys(any)))
    page += referenceRow(name, key, commonDefaultOf(place++));
  for (const Suite& suite : suites()) {
    page += fmt::format("\n## The `{}` suite\n{}", suite.name, kHead);
    Plan plan = emptyPlan(std::string(suite.name));
    for (const auto& [name, key] : dottedKeys(suite.keys(plan)))
      page += referenceRow(name, key, defaultOf(key));
  }
  page +=
      "\n## `[[setup]]`\n\nA [set-up](plans.md#setup) has an `engine`, a `name`, and any of these keys.\n\n"
      "| Key | For | Meaning |\n|---|---|---|\n";
  for (const Key& key : setupKeysOf(any.setups.front()))
    page += referenceRow(key.name, key, enginesTaking(key.name));
  page +=
      "\n## A layout\n\nThese keys follow `layout.TABLE.` in a `[[setup]]`. [Tuning](tuning.md#layouts) says "
      "which engine takes which.\n";
  page += kHead;
  Layout layout;
  for (const Key& key : layoutKeys(layout)) page += referenceRow(key.name, key, "");
  page +=
      "\n## A table\n\nA `[[table]]` needs one of these keys only where Limno [can't "
      "tell](tables.md#when-a-file-is-ambiguous), or "
      "guesses wrong.\n";
  page += kHead;
  TableSource table;
  for (const Key& key : readingKeys(table)) page += referenceRow(key.name, key, "from the files");
  return page;
}

}  // namespace limno
