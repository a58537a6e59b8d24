#include "run/presets.h"

#include <algorithm>

#include "changes/steps.h"
#include "run/plan_file.h"
#include "stream/steps.h"

namespace limno {
namespace {

std::string shellWord(const std::string& text) {
  constexpr std::string_view kHarmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
  if (!text.empty() && text.find_first_not_of(kHarmless) == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace

std::vector<double> doublingScales(uint64_t records, size_t count) {
  uint64_t largest = 4000;
  while (largest * 2 <= records) largest *= 2;
  std::vector<double> scales;
  for (uint64_t scale = std::min(largest, records); scale > 0 && scales.size() < count; scale /= 2) {
    scales.insert(scales.begin(), static_cast<double>(scale));
    if (scale < 200) break;
  }
  return scales;
}

void applyPreset(Preset preset, uint64_t records, Plan& plan) {
  constexpr uint64_t kLargestQuickScale = 8000;
  const bool quick = preset == Preset::Quick;
  plan.warmups = 1;
  plan.repetitions = quick ? 3 : 5;
  if (plan.suite == kSqlSuite) {
    if (!plan.sql.workload.empty() && plan.data.sources.empty()) plan.scales = {quick ? 0.1 : 1};
    return;
  }
  if (plan.suite == kChangesSuite) {
    // A write takes seconds, where a query takes milliseconds.
    plan.repetitions = quick ? 1 : 3;
    plan.changes.capture.rounds = quick ? 3 : 10;
    if (plan.data.sources.empty()) plan.scales = quick ? std::vector{1e5} : std::vector{1e5, 5e5, 2e6};
    return;
  }
  if (plan.suite == kStreamSuite) {
    plan.repetitions = quick ? 1 : 3;
    plan.stream.duration = quick ? 60 : 300;
    plan.stream.timing.minutes = quick ? 0.5 : 2;
    return;
  }
  plan.scales = quick ? doublingScales(std::min(records, kLargestQuickScale), 3) : doublingScales(records, 6);
  const bool hasOwnQueries = !plan.queries.file.empty() || !plan.queries.set.empty();
  // On the data's first records, most queries that were made for all of it would find nothing.
  if (hasOwnQueries && plan.data.generator.empty()) plan.scales.clear();
  QueryRecipe& recipe = plan.queries.recipe;
  if (hasOwnQueries && !recipe.hasGroups()) return;
  recipe = {.poolShare = recipe.poolShare, .stopWords = recipe.stopWords};
  if (!quick) return;
  recipe.connected = {5};
  recipe.count = 5;
}

std::string batchCommand(const Plan& plan, const std::string& planFile, const std::string& workspace,
                         const std::string& label) {
  std::string command =
      "limno run " + (planFile.empty() ? "-" : shellWord(planFile)) + " --workspace " + shellWord(workspace);
  if (!label.empty()) command += " --label=" + shellWord(label);
  // No line of a written plan is a lone word, so none can end the document early.
  return planFile.empty() ? command + " <<'PLAN'\n" + planText(plan) + "PLAN\n" : command;
}

}  // namespace limno
