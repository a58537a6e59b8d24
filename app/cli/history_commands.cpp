#include <cmath>
#include <set>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/receipts.h"
#include "cli/commands.h"
#include "cli/comparison_text.h"
#include "cli/run_text.h"
#include "cli/terminal_fit.h"
#include "harness/samples/setup_facts.h"
#include "history/history.h"
#include "history/run_file.h"
#include "history/shareable_run.h"
#include "report/compare/comparison_tables.h"
#include "report/export/chart_drawer.h"
#include "report/export/ci_report.h"
#include "report/export/json_report.h"
#include "report/export/report.h"
#include "report/run_tables.h"
#include "text/strings.h"

namespace limno {
namespace {

Analysis analyzeReference(const Invocation& call, const std::string& reference) {
  return analyze(loadRunOrFile(call.workspace(), reference));
}

// If something has been done to the history, that is said in place of the list.
void listRuns(const Invocation& call, const History& history, const std::string& done) {
  Json list = Json::array();
  Table table{{{"Run", true}, {"Started"}, {"Status"}, {"Label"}, {"Plan"}, {"Data"}, {"Set-ups"}, {"Note"}}};
  for (const RunRecord& record : history.runs()) {
    list.push_back(recordToJson(shareable(record)));
    table.rows.push_back({std::to_string(record.id), record.started, record.status, record.label,
                          record.planName, record.data, shortened(joined(startedSetups(record), ", "), 60),
                          excerpt(record.note)});
  }
  call.print({{"runs", list}}, !done.empty()  ? done
                               : list.empty() ? "There are no runs yet. Try 'limno demo'.\n"
                                              : tableText(table));
}

void showRun(const Invocation& call) {
  const Analysis run = analyzeReference(call, call.arguments.name);
  const std::string& file = call.arguments.out;
  if (!file.empty()) {
    call.outputGuard().check(file, isRunFile);
    writeRunFile({run.record, run.samples, run.profiles, run.queries}, file);
  }
  if (call.arguments.json) {
    Json json = analysisJson(run);
    json["runs"] = Json::array({recordToJson(run.record)});
    call.console.printJson(json);
    return;
  }
  if (!file.empty())
    return call.console.print(printable(fmt::format("Exported run {} to {}.\n", run.record.id, file)));
  const bool isVerbose = call.arguments.verbose;
  call.console.print(resultsText(run, isVerbose) +
                     (isVerbose ? tableText(problemsTable(run)) + '\n' + tableText(runFactsTable(run.record))
                                : wrappedLines(problemsOf(run))));
}

std::string removeRun(const Invocation& call) {
  History history(call.workspace());
  const int64_t id = history.idOf(call.arguments.remove);
  history.remove(id);
  return fmt::format("Deleted run {}.\n", id);
}

std::string importRuns(const Invocation& call) {
  const std::vector<std::string>& files = call.arguments.words;
  std::set<int64_t> known;
  for (const RunRecord& record : History(call.workspace()).runs()) known.insert(record.id);
  const std::vector<int64_t> ids = importRunFiles(call.workspace(), files);
  std::string text;
  for (size_t place = 0; place < ids.size(); ++place)
    text += known.insert(ids[place]).second
                ? fmt::format("Imported {} as run {}.\n", files[place], ids[place])
                : fmt::format("{} is in the history already, as run {}.\n", files[place], ids[place]);
  return printable(text);
}

void checkGateCouldFail(const Comparison& comparison) {
  std::set<std::string> judgedSteps;
  std::set<std::string> changedSteps;
  for (const FigureComparison& figure : comparison.figures) {
    if (figure.outcome == Outcome::OtherQuery) changedSteps.insert(figure.key.step);
    if (figure.unit == "s" && figure.ratio && figure.outcome < Outcome::TooFewRepetitions)
      judgedSteps.insert(figure.key.step);
  }
  if (judgedSteps.empty()) {
    throw InputError(
        "no time can be judged, so the gate would always pass: both runs need the same steps, and the new "
        "one three repetitions or more, each in a trial of its own");
  }
  const auto isJudged = [&](const std::string& step) { return judgedSteps.contains(step); };
  if (!changedSteps.empty() && std::ranges::none_of(changedSteps, isJudged))
    throw InputError(
        "no query can be judged, as none is the same in both runs; measure the base again with the new "
        "queries");
}

}  // namespace

Exit historyCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  if (!arguments.name.empty()) {
    showRun(call);
    return Exit::Done;
  }
  const std::string done = !arguments.remove.empty() ? removeRun(call)
                           : arguments.words.empty() ? ""
                                                     : importRuns(call);
  const History history(call.workspace());
  listRuns(call, history, done);
  try {
    history.verify();
  } catch (const InputError& damage) {
    if (done.empty()) throw;
    call.console.warn(damage.what());  // what was asked for has been done
  }
  return Exit::Done;
}

Exit compareCommand(const Invocation& call) {
  const std::optional<double> percent = call.arguments.failOver;
  if (percent && (!std::isfinite(*percent) || *percent < 0))
    throw InputError("--fail-over must be a percentage of 0 or more");
  const Arguments& arguments = call.arguments;
  if (arguments.otherRun.empty() && arguments.setups.empty())
    throw InputError("name the NEW run, or two set-ups with --setups; see 'limno compare --help'");
  constexpr const char* kComparisonFile = "comparison";
  const std::array outputs{std::pair{arguments.junit, &junitXml}, std::pair{arguments.markdown, &markdownOf}};
  for (const auto& [path, textOf] : outputs) {
    if (!path.empty()) call.outputGuard().checkByReceipt(path, kComparisonFile);
  }
  const Analysis base = analyzeReference(call, arguments.name);
  const Comparison comparison =
      arguments.setups.empty()
          ? compareRuns(base, analyzeReference(call, arguments.otherRun), percent.value_or(0))
          : compareSetups(base, arguments.setups.at(0), arguments.setups.at(1), percent.value_or(0));
  if (percent && comparison.regressions() == 0) checkGateCouldFail(comparison);
  for (const auto& [path, textOf] : outputs) {
    if (path.empty()) continue;
    writeFileAtomically(path, textOf(comparison));
    addReceipt(path, kComparisonFile);
  }
  if (call.arguments.json) {
    call.console.printJson(comparisonJson(comparison));
  } else {
    std::string text = comparisonText(comparison);
    for (const auto& [path, textOf] : outputs)
      text += path.empty() ? "" : printable(fmt::format("Wrote {}.\n", path));
    call.console.print(text);
  }
  return percent && comparison.regressions() > 0 ? Exit::Regression : Exit::Done;
}

Exit reportCommand(const Invocation& call) {
  std::vector<Analysis> runs;
  std::multimap<int64_t, size_t> placesById;
  for (const std::string& reference : call.arguments.words) {
    Analysis run = analyzeReference(call, reference);
    const auto [first, last] = placesById.equal_range(run.record.id);
    if (std::any_of(first, last, [&](const auto& entry) { return runs[entry.second].record == run.record; }))
      continue;
    placesById.emplace(run.record.id, runs.size());
    runs.push_back(std::move(run));
  }
  const ReportFiles written =
      writeReport(runs, call.arguments.out, chartDrawerIn("en"), call.job, call.outputGuard());
  if (!written.whyNoCharts.empty()) call.console.warn(written.whyNoCharts);
  return call.print({{"files", written.paths}, {"charts", written.whyNoCharts.empty()}},
                    printable(fmt::format("Wrote {} files to {}. Start with {}.\n", written.paths.size(),
                                          call.arguments.out, joinPath(call.arguments.out, "report.html"))));
}

}  // namespace limno
