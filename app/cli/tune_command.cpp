#include "base/atomic_file.h"
#include "base/json.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_review.h"
#include "run/runner.h"
#include "suites/sql/tuning/tuning_views.h"
#include "text/strings.h"

namespace limno {

Exit tuneCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  Plan plan = loadPlan(arguments.name);
  if (arguments.threads) plan.threads = {static_cast<size_t>(*arguments.threads)};
  const std::string out = arguments.out.empty() ? "" : absolutePath(arguments.out);
  if (!out.empty()) call.outputGuard().check(out);
  const RunOptions options{
      .onStarted =
          [&](const RunRecord& record) {
            call.console.note(singleLine(fmt::format("Run {}, {}", record.id, record.planName)));
          },
      .onWarning = [&](const std::string& warning) { call.console.warn(warning); }};
  const Tuning tuning = tunePlan(
      plan, {arguments.setup, arguments.budget ? *arguments.budget : kUsualTuningSeconds,
             [&](const Plan& one) { return runToItsEnd(call.workspace(), one, options, call.job); }});
  call.print(tuningJson(tuning), tuningText(tuning, out.empty()));
  if (!out.empty()) {
    writeFileAtomically(out, planText(tuning.plan, parentFolder(out)),
                        holdsSecrets(tuning.plan) ? Readers::OwnerAlone : Readers::AsUsual);
    if (!arguments.json) call.console.print(printable(fmt::format("\nWrote {}.\n", arguments.out)));
  }
  return std::ranges::any_of(tuning.setups, &SetupTuning::hasFailed) ? Exit::Failed : Exit::Done;
}

}  // namespace limno
