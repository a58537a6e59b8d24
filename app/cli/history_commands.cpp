#include <cmath>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/receipts.h"
#include "cli/commands.h"
#include "cli/run_text.h"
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

void listRuns(const Invocation& call, const History& history) {
  Json list = Json::array();
  Table table{{{"Run", true}, {"Started"}, {"Status"}, {"Label"}, {"Plan"}, {"Data"}, {"Set-ups"}, {"Note"}}};
  for (const RunRecord& record : history.runs()) {
    list.push_back(recordToJson(shareable(record)));
    table.rows.push_back({std::to_string(record.id), record.started, record.status, record.label,
                          record.planName, record.data, shortened(joined(startedSetups(record), ", "), 60),
                          excerpt(record.note)});
  }
  call.print({{"runs", list}},
             list.empty() ? "There are no runs yet. Try 'limno demo'.\n" : tableText(table));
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
  if (!file.empty()) return call.console.print(fmt::format("Wrote {}\n", file));
  call.console.print(resultsText(run) + tableText(problemsTable(run)) + '\n' +
                     tableText(runFactsTable(run.record)));
}

}  // namespace

Exit historyCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  if (!arguments.remove.empty()) {
    History history(call.workspace());
    history.remove(history.idOf(arguments.remove));
  }
  importRunFiles(call.workspace(), arguments.words);
  if (!arguments.name.empty()) {
    showRun(call);
    return Exit::Done;
  }
  const History history(call.workspace());
  listRuns(call, history);
  try {
    history.verify();
  } catch (const InputError& damage) {
    if (arguments.remove.empty() && arguments.words.empty()) throw;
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
  const auto isJudgedTime = [](const FigureComparison& change) {
    return change.unit == "s" && change.ratio && change.outcome < Outcome::TooFewRepetitions;
  };
  if (percent && comparison.regressions() == 0 && std::ranges::none_of(comparison.figures, isJudgedTime)) {
    throw InputError(
        "no time can be judged, so the gate would always pass: both runs need the same steps, and the new "
        "one three "
        "repetitions or more, each in a trial of its own");
  }
  for (const auto& [path, textOf] : outputs) {
    if (path.empty()) continue;
    writeFileAtomically(path, textOf(comparison));
    addReceipt(path, kComparisonFile);
  }
  if (call.arguments.json) {
    call.console.printJson(comparisonJson(comparison));
  } else {
    std::string text = tableText(comparisonTable(comparison)) + '\n';
    if (!comparison.differences.empty()) text += tableText(differencesTable(comparison)) + '\n';
    for (const std::string& sentence : verdictOf(comparison)) text += singleLine(sentence) + '\n';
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
                    joined(written.paths, "\n") + '\n');
}

}  // namespace limno
