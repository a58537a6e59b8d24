#include <algorithm>

#include "base/error.h"
#include "base/json.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/run_text.h"
#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "report/export/json_report.h"
#include "report/table.h"
#include "run/runner.h"

namespace limno {
namespace {

// A timeout is a result like any other, which `compare` can gate on.
Exit exitOf(const RunRecord& record) {
  switch (parseStatus(record.status)) {
    case Status::Canceled:
      return Exit::Interrupted;
    case Status::Disputed:
    case Status::Failed:
    case Status::Wrong:
      return Exit::Failed;
    default:
      return Exit::Done;
  }
}

void applyFlags(const Arguments& arguments, Plan& plan) {
  if (arguments.threads) plan.threads = {static_cast<size_t>(*arguments.threads)};
  if (!arguments.dataset.empty()) {
    plan.data = {.dataset = arguments.dataset};
    if (checkedPlan(plan).data.dataset.empty())
      throw InputError(fmt::format("the {} suite takes no dataset", plan.suite));
  }
  if (arguments.import.paths.empty()) return;
  plan.data.dataset.clear();
  plan.data.generator.clear();
  plan.data.sources.clear();
  for (const std::string& path : arguments.import.paths) plan.data.sources.push_back(absolutePath(path));
}

Exit check(const Invocation& call, const Plan& plan, const RunOptions& options) {
  call.console.logPhases();
  const std::vector<std::string> warnings = checkPlan(call.workspace(), plan, options, call.job);
  for (const std::string& warning : warnings) call.console.warn(warning);
  return call.print({{"run", nullptr}, {"status", "ok"}, {"warnings", warnings}},
                    "The plan can run. Nothing was measured.\n");
}

Exit run(const Invocation& call, Plan plan) {
  applyFlags(call.arguments, plan);
  const RunOptions options{.label = call.arguments.label,
                           .onWaiting = [&] { call.console.logPhases(); },
                           .onStarted = [&](const RunRecord&) { call.console.logPhases(); },
                           .onWarning = [&](const std::string& warning) { call.console.warn(warning); }};
  if (call.arguments.check) return check(call, plan, options);

  const RunRecord record = runPlan(call.workspace(), plan, options, call.job);
  const Analysis analysis = analyze(History(call.workspace()).load(std::to_string(record.id)));
  if (!record.error.empty()) call.console.error(record.error);
  for (const std::string& problem : problemsOf(analysis)) call.console.warn(problem);
  if (call.arguments.json) {
    call.console.printJson(analysisJson(analysis));
  } else {
    call.console.print(resultsText(analysis, call.arguments.verbose) + '\n' + nextStepsText(analysis));
  }
  return exitOf(record);
}

}  // namespace

Exit demoCommand(const Invocation& call) {
  return run(call, readyPlan("demo"));
}

Exit runCommand(const Invocation& call) {
  return run(call, loadPlan(call.arguments.name));
}

Exit plansCommand(const Invocation& call) {
  const std::string& wanted = call.arguments.name;
  Json list = Json::array();
  Table table{{{"Name"}, {"What it runs"}}};
  for (const std::string& name : wanted.empty() ? readyPlanNames() : std::vector{wanted}) {
    const std::string text = readyPlanText(name);
    const std::string description = text.substr(2, text.find('\n') - 2);  // its opening comment
    list.push_back({{"name", name}, {"description", description}, {"plan", text}});
    table.rows.push_back({name, description});
  }
  return call.print({{"plans", list}}, wanted.empty() ? tableText(table) : readyPlanText(wanted));
}

}  // namespace limno
