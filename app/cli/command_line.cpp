#include "cli/command_line.h"

#include <CLI/CLI.hpp>

#include <array>
#include <limits>

#include "base/machine.h"
#include "base/parallel.h"
#include "harness/plan/plan.h"
#include "harness/plan/plan_file.h"
#include "harness/suite.h"
#include "run/runner.h"
#include "search/generate/generators.h"
#include "search/ingest/format.h"
#include "suites/keyword/keys.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kCommonGroup = "For every command";
constexpr uint64_t kAnyNumber = std::numeric_limits<int64_t>::max();

// CLI11 by itself would read 010 as octal and wrap -1 around.
CLI::Validator wholeNumber(uint64_t least, uint64_t most) {
  const auto check = [=](std::string& text) -> std::string {
    const std::optional<uint64_t> number = parseWholeNumber(trimmed(text));
    if (number && *number >= least && *number <= most) {
      text = std::to_string(*number);
      return {};
    }
    return fmt::format("'{}' is not a whole number from {} {}", excerpt(text), least,
                       most == kAnyNumber ? "up" : fmt::format("to {}", most));
  };
  return {check, ""};
}

class Grammar {
 public:
  explicit Grammar(Arguments& arguments) : arguments_(arguments) {
    app_.set_version_flag("--version", "limno " + limnoVersion());
    app_.require_subcommand(0, 1);
    app_.footer(
        "Exit codes: 0 done, 1 failed or a wrong answer, 2 bad usage or input, 3 a regression, 130 "
        "interrupted.");
    addCommonOptions(app_);
    addVerbose(add("demo", "Run a short benchmark on generated papers", demoCommand));
    addDatasetCommands();
    addQueryCommands();
    addTableCommands();
    addRunCommands();
    addEngineCommands();
    add(kHostCommand, "", hostCommand).group("");
    text(*add("reference", "", referenceCommand).group(""), "PAGE", arguments_.name, "", "")->required();
  }

  CommandUsage usage() const { return usageOf(app_); }

  Command parse(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& answered) {
      app_.exit(answered);
      return nullptr;
    } catch (const CLI::ParseError& error) {
      refuse(error.what());
    }
    if (chosen_ == nullptr) throw InputError("name a command\n\n" + app_.help());
    return chosen_;
  }

 private:
  CommandUsage usageOf(const CLI::App& command) const {
    CommandUsage usage{command.get_name(), command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
      if (option == command.get_help_ptr()) continue;
      const std::string value = option->get_type_name();
      const auto words = static_cast<size_t>(option->get_items_expected_max());
      usage.options.push_back({option->get_name(), words == 0 ? "" : value.substr(0, value.find(':')),
                               option->get_description(), words, option->get_required(),
                               option->get_group() == kCommonGroup});
    }
    const auto isShown = [](const CLI::App* sub) { return !sub->get_group().empty(); };
    for (const CLI::App* sub : command.get_subcommands(isShown)) usage.commands.push_back(usageOf(*sub));
    return usage;
  }

  [[noreturn]] void refuse(const std::string& problem) const {
    const std::vector<CLI::App*> given = app_.get_subcommands();
    if (!given.empty())
      throw InputError(fmt::format("{}; see 'limno {} --help'", problem, given.front()->get_name()));
    const std::vector<std::string> unused = app_.remaining();
    if (unused.empty() || unused.front().starts_with('-')) throw InputError(problem + "; see 'limno --help'");
    throw InputError(withSuggestion(fmt::format("unknown command '{}'", excerpt(unused.front())),
                                    unused.front(), commandNames_));
  }

  CLI::App& add(const std::string& name, const std::string& description, Command command) {
    CLI::App& sub = *app_.add_subcommand(name, description);
    sub.callback([this, command] { chosen_ = command; });
    addCommonOptions(sub);
    if (!description.empty()) commandNames_.push_back(name);
    return sub;
  }

  template <class T>
  static CLI::Option* number(CLI::App& command, const std::string& flag, T& target, uint64_t least,
                             uint64_t most, const std::string& help) {
    const auto store = [&target](const uint64_t& value) { target = value; };
    return command.add_option_function<uint64_t>(flag, store, help)
        ->transform(wholeNumber(least, most))
        ->type_name("N");
  }

  static CLI::Option* text(CLI::App& command, const std::string& flag, std::string& target,
                           const std::string& kind, const std::string& help) {
    const auto notEmpty = [](const std::string& value) {
      return std::string(value.empty() ? "must not be empty" : "");
    };
    return command.add_option(flag, target, help)->type_name(kind)->check(notEmpty);
  }

  void addCommonOptions(CLI::App& command) {
    text(command, "--workspace", arguments_.workspace, "DIR",
         "Where datasets and history live (else LIMNO_WORKSPACE)")
        ->group(kCommonGroup);
    number(command, "--threads", arguments_.threads, 0, kMostThreads,
           "Threads to use; 0, the default, is one a core")
        ->group(kCommonGroup);
    command.add_flag("--json", arguments_.json, "Print the result as JSON")->group(kCommonGroup);
  }

  void addDatasetName(CLI::App& command) {
    text(command, "NAME", arguments_.name, "", "A dataset, as 'limno datasets' lists them")->required();
  }

  CLI::Option* addForce(CLI::App& command) {
    return command.add_flag("--force", arguments_.force, "Replace files that Limno did not write itself");
  }

  void addVerbose(CLI::App& command) {
    command.add_flag("--verbose", arguments_.verbose,
                     "Print all of the run's tables, and not only its ranking");
  }

  void addRadius(CLI::App& command) {
    number(command, "--radius", arguments_.radius.radius, 1, kLargestRadius,
           "Hops, 1 to 4 (default: the dataset's)");
    command.add_flag("--force-radius", arguments_.radius.force, "Take the radius even if it is too costly");
  }

  void addDatasetCommands() {
    CLI::App& import = add("import", "Read files into a dataset", importCommand);
    import.add_option("PATH", arguments_.import.paths, "Files or folders, plain or packed")
        ->required()
        ->type_name("");
    text(import, "--name", arguments_.name, "NAME",
         "Replaces a dataset of that name (default: after the first path)");
    text(import, "--format", arguments_.import.format, "F",
         joined(namesOf(formats()), ", ") + " (default: detected)");
    number(import, "--limit", arguments_.import.limit, 1, kAnyNumber,
           "Take the first N records: papers, ratings, entries, rows of each table…");
    import.add_flag("--strict", arguments_.import.strict, "Treat warnings as errors");
    import.add_flag("--split-days", arguments_.import.splitDays,
                    "Logs: keep the same minute of different days apart");

    import
        .add_option_function<std::string>(
            "--header", [this](const std::string& answer) { arguments_.import.header = answer == "yes"; },
            "Tables and node.csv: whether the first row is a header (default: by its looks)")
        ->check(CLI::IsMember({"yes", "no"}).description(""))
        ->type_name("yes|no");
    number(import, "--index-base", arguments_.import.indexBase, 0, 1,
           "edge.csv: the number of the first node, 0 (the default) or 1");
    import
        .add_option("--link", arguments_.import.links,
                    "Tables: make a column refer to a key; with nothing after the =, to none")
        ->allow_extra_args(false)
        ->type_name("TABLE.COLUMN=TABLE.KEY");

    CLI::App& fetch = add("fetch", "Download public data and import it, or list what there is", fetchCommand);
    text(fetch, "NAME", arguments_.name, "", "A source of the catalog; the dataset gets this name too");
    number(fetch, "--limit", arguments_.import.limit, 1, kAnyNumber, "Import only the first N records");
    fetch.add_flag("--no-import", arguments_.noImport, "Only download");
    fetch.add_flag("--again", arguments_.again, "Download even if the file is there");
    text(fetch, "--proxy", arguments_.proxy, "URL", "Default: as http_proxy, https_proxy and no_proxy say");
    text(fetch, "--catalog", arguments_.catalog, "FILE", "A catalog of your own (else LIMNO_CATALOG)");

    CLI::App& generate = add("generate", "Write made-up data in a real format", generateCommand);
    text(generate, "KIND", arguments_.name, "", joined(namesOf(generators()), ", "))->required();
    number(generate, "--scale", arguments_.scale, 1, kLargestGeneratedScale, "Papers, ratings or log lines")
        ->required();
    number(generate, "--seed", arguments_.seed, 0, kAnyNumber,
           "The same seed gives the same bytes (default: 1)");
    text(generate, "--out", arguments_.out, "PATH", "A file; for movies, a folder")->required();
    addForce(generate);

    CLI::App& datasets = add("datasets", "List, rename or delete datasets", datasetsCommand);
    CLI::Option* remove =
        text(datasets, "--delete", arguments_.remove, "NAME", "Delete a dataset; its runs stay");
    datasets.add_option("--rename", arguments_.rename, "Rename a dataset")
        ->expected(2)
        ->type_name("OLD NEW")
        ->option_text("OLD NEW")
        ->excludes(remove);

    CLI::App& stats = add("stats", "Show a dataset's statistics", statsCommand);
    addDatasetName(stats);
    addRadius(stats);

    CLI::App& exporter =
        add("export", "Write a dataset as node.csv, edge.csv and labels.jsonl", exportCommand);
    addDatasetName(exporter);
    text(exporter, "--out", arguments_.out, "DIR", "The folder to write to")->required();
    addForce(exporter);
  }

  void addQueryCommands() {
    CLI::App& queries =
        add("queries", "Generate queries; naming any group switches off the others", queriesCommand);
    addDatasetName(queries);
    QueryConfig& config = arguments_.config;
    const auto sizes = [&](const std::string& flag, std::vector<size_t>& target, const std::string& help) {
      return queries.add_option(flag, target, help)
          ->delimiter(',')
          ->allow_extra_args(false)
          ->transform(wholeNumber(1, kMostQueryKeywords))
          ->type_name("M,…");
    };
    const std::array groups{number(queries, "--single", config.single, 0, kMostQueriesAGroup,
                                   "Queries of one keyword (default: 10)"),
                            sizes("--random", config.random, "Groups of M random keywords (default: 5,10)"),
                            sizes("--connected", config.connected,
                                  "Groups of M keywords that occur near each other (default: 5,10)"),
                            sizes("--sampled", config.sampled, "Groups of M keywords of one random node")};
    queries.callback([this, groups, &config] {
      chosen_ = queriesCommand;
      if (std::ranges::all_of(groups, &CLI::Option::empty)) return;
      if (groups[0]->empty()) config.single = 0;
      if (groups[1]->empty()) config.random.clear();
      if (groups[2]->empty()) config.connected.clear();
    });
    number(queries, "--count", config.count, 1, kMostQueriesAGroup,
           "Queries in each group of several keywords (default: 10)");
    number(queries, "--seed", arguments_.seed, 0, kAnyNumber,
           "The same seed gives the same queries (default: 1)");
    queries
        .add_option("--pool-share", config.poolShare,
                    "The share of the commonest keywords to draw from (default: 0.05)")
        ->type_name("X");
    text(queries, "--stop-words", config.stopWords, "FILE",
         "Words to keep out of the pool, or 'none' (default: English)");
    addRadius(queries);
    text(queries, "--out", arguments_.out, "FILE", "Write a query file instead of printing it");
    addForce(queries)->needs("--out");

    CLI::App& search = add("search", "Search a dataset for keywords", searchCommand);
    addDatasetName(search);
    search.add_option("WORD", arguments_.words, "1 to 32 keywords")->required()->type_name("");
    text(search, "--task", arguments_.task, "T", joined(taskNames(), ", ") + " (default: rank)");
    text(search, "--engine", arguments_.engine, "E",
         joined(namesOf(readySetupsFor(kKeywordSuite)), ", ") + " (default: ease)");
    addRadius(search);
    number(search, "--top", arguments_.top, 1, kLargestTop, "Answers to give (default: 10)");
    search.add_flag("--all", arguments_.all, "For rank: an answer must hold every keyword, not just two");
  }

  void addEngineCommands() {
    CLI::App& list =
        add("engines", "List the engines and whether they are ready, or install one", enginesCommand);
    const auto addAction = [&](const std::string& name, const std::string& description) {
      CLI::App* action = list.add_subcommand(name, description);
      addCommonOptions(*action);
      text(*action, "NAME", arguments_.name, "",
           "A set-up that 'limno engines' lists, or one with a mode, such as spark-hudi-mor")
          ->required();
      return action;
    };
    CLI::App* install = addAction("install", "Set an engine up in the cache folder");
    text(*install, "--version", arguments_.version, "V", "Another version than the pinned one");
    CLI::App* sql = addAction("sql", "Print an engine's SQL file, to read or to start your own from");
    text(*sql, "--suite", arguments_.suite, "S", "keyword (the default), changes or stream");
    list.require_subcommand(0, 1)->callback([=, this] {
      chosen_ = install->parsed() ? installCommand : enginesCommand;
      if (sql->parsed()) chosen_ = sqlCommand;
    });
  }

  void addTableCommands() {
    add("tables", "Show tables as the sql suite will read them", tablesCommand)
        .add_option("PATH", arguments_.import.paths, "Files and folders of tables, or one plan")
        ->required()
        ->type_name("");
    CLI::App& init = add("init", "Write a plan for your tables and queries", initCommand);
    init.add_option("PATH", arguments_.import.paths, "Files and folders of tables and queries")
        ->required()
        ->type_name("");
    text(init, "--out", arguments_.out, "FILE", "The plan to write (default: plan.toml)");
    addForce(init);
  }

  void addRunCommands() {
    CLI::App& run = add("run", "Run a benchmark plan", runCommand);
    text(run, "PLAN", arguments_.name, "",
         "A TOML file, - for standard input, or a ready plan: " + joined(readyPlanNames(), ", "))
        ->required();
    text(run, "--label", arguments_.label, "L", "A name to find the run by");
    CLI::Option* source = run.add_option("--source", arguments_.import.paths,
                                         "Run on this file or folder instead of the plan's data");
    source->allow_extra_args(false)->type_name("PATH");
    text(run, "--dataset", arguments_.dataset, "NAME", "Run on this dataset instead of the plan's data")
        ->excludes(source);
    run.add_flag("--check", arguments_.check, "Try the plan, its data and its engines, and measure nothing");
    addVerbose(run);

    text(add("plans", "List the ready plans, or print one", plansCommand), "NAME", arguments_.name, "",
         "The plan to print as TOML");

    CLI::App& history = add("history", "List the runs, or show one", historyCommand);
    text(history, "RUN", arguments_.name, "", "An id, a label, 'latest' or an exported file");
    CLI::Option* exported =
        text(history, "--export", arguments_.out, "FILE", "Write the run to a file")->needs("RUN");
    addForce(history)->needs(exported);
    CLI::Option* imported =
        history.add_option("--import", arguments_.words, "Add exported runs to the history")
            ->type_name("FILE")
            ->excludes("RUN");
    text(history, "--delete", arguments_.remove, "RUN", "Delete a run")->excludes("RUN", exported, imported);
    addVerbose(history);

    CLI::App& compare =
        add("compare", "Compare a new run with a base run, or two set-ups of one run", compareCommand);
    text(compare, "BASE", arguments_.name, "", "An id, a label, 'latest' or an exported file")->required();
    CLI::Option* other = text(compare, "NEW", arguments_.otherRun, "", "The new run, named in the same way");
    compare.add_option("--setups", arguments_.setups, "Compare two set-ups of BASE, turn by turn")
        ->expected(2)
        ->type_name("OLD NEW")
        ->option_text("OLD NEW")
        ->excludes(other);
    text(compare, "--junit", arguments_.junit, "FILE", "Also write the comparison as JUnit XML");
    text(compare, "--markdown", arguments_.markdown, "FILE", "Also write the comparison as Markdown");
    addForce(compare);
    compare
        .add_option_function<double>(
            "--fail-over", [this](const double& percent) { arguments_.failOver = percent; },
            "Exit with 3 if something is clearly worse by more than this, or newly fails")
        ->type_name("PERCENT");

    CLI::App& explain =
        add("explain", "Say what slows a run's SQL queries, from the engines' profiles", explainCommand);
    text(explain, "RUN", arguments_.name, "", "An id, a label, 'latest' or an exported file")->required();
    CLI::Option* query = text(explain, "QUERY", arguments_.query, "",
                              "The query to show in full (default: the findings of all)");
    explain
        .add_option_function<double>(
            "--scale", [this](const double& scale) { arguments_.scaleFactor = scale; },
            "The scale factor (default: the largest)")
        ->type_name("X");
    explain.add_flag("--raw", arguments_.raw, "Print each engine's own text")->needs(query);

    CLI::App& tune = add("tune", "Try the layouts that a SQL plan's findings suggest, and confirm their gain",
                         tuneCommand);
    text(tune, "PLAN", arguments_.name, "", "A TOML file, - for standard input, or a ready plan")->required();
    text(tune, "--setup", arguments_.setup, "NAME", "The set-up to tune (default: each)");
    number(tune, "--budget", arguments_.budget, 1, static_cast<uint64_t>(kLongestTimeout),
           "Seconds for trying layouts; confirming comes on top (default: 600)");
    CLI::Option* tuned = text(tune, "--out", arguments_.out, "FILE", "Also write the tuned plan");
    addForce(tune)->needs(tuned);

    CLI::App& report = add("report", "Write CSV, JSON, charts and an HTML page", reportCommand);
    report.add_option("RUN", arguments_.words, "Ids, labels, 'latest' or exported files")
        ->required()
        ->type_name("");
    text(report, "--out", arguments_.out, "DIR", "The folder to write to")->required();
    addForce(report);
  }

  Arguments& arguments_;
  CLI::App app_{"Limno: a benchmarking workbench for data lakes", "limno"};
  std::vector<std::string> commandNames_;
  Command chosen_ = nullptr;
};

}  // namespace

Command parseCommandLine(int argc, char** argv, Arguments& arguments) {
  // Its words are another command line, which is not to be parsed as ours.
  if (argc > 1 && std::string_view(argv[1]) == "complete-words") {
    arguments.words.assign(argv + 2, argv + argc);
    return completeCommand;
  }
  return Grammar(arguments).parse(argc, argv);
}

CommandUsage describeCommandLine() {
  Arguments unused;
  return Grammar(unused).usage();
}

}  // namespace limno
