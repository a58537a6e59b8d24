#include "suites/sql/tuning/tuning_views.h"

#include <algorithm>

#include "base/json.h"
#include "base/units.h"
#include "harness/plan/layout_keys.h"
#include "harness/plan/plan_file.h"
#include "report/table.h"
#include "suites/sql/keys.h"
#include "suites/sql/views/sql_tables.h"
#include "text/strings.h"

namespace limno {
namespace {

Table triesTable(const SetupTuning& tuning) {
  Table table{{{phrase("Tried")},
               {phrase("For")},
               {phrase("Before"), true},
               {phrase("After"), true},
               {phrase("Outcome")}}};
  for (const TuningTry& attempt : tuning.tries) {
    std::vector<std::string> cells{"", shortened(joined(attempt.queries, ", "), 30),
                                   formatSeconds(attempt.secondsBefore),
                                   attempt.secondsAfter ? formatSeconds(*attempt.secondsAfter) : "",
                                   attempt.whyDropped.empty() ? phrase("kept") : attempt.whyDropped};
    for (const std::string_view line : splitAt(attempt.layout, '\n')) {
      cells.front() = line;
      table.rows.push_back(std::exchange(cells, std::vector<std::string>(cells.size())));
    }
  }
  return table;
}

std::string speedUpText(const LogMean& speedUp) {
  const auto [ratio, low, high] = speedUp.estimate();
  return phrase("{} times as fast (95% interval: {} – {})", formatNumber(ratio), formatNumber(low),
                formatNumber(high));
}

std::string changeText(const Confirmation::Change& change, std::string_view unit) {
  if (!change.before || !change.after) return phrase("unknown");
  return phrase("from {} to {}", formatValue(*change.before, unit), formatValue(*change.after, unit));
}

std::vector<std::string> gainSentences(const Confirmation& confirmation, double timeout) {
  std::vector<std::string> sentences{phrase("Run {} confirms the gain in fresh trials.", confirmation.run)};
  for (const auto& [query, seconds] : confirmation.mended)
    sentences.push_back(phrase("Gain: {} took over {}, and now takes {}.", query, formatSeconds(timeout),
                               formatSeconds(seconds)));
  if (confirmation.speedUp.hasInterval())
    sentences.push_back(phrase("Gain on {}: {}.", shortened(joined(confirmation.aimedAt, ", "), 200),
                               speedUpText(confirmation.speedUp)));
  if (confirmation.overallSpeedUp.hasInterval() &&
      confirmation.overallSpeedUp.mean != confirmation.speedUp.mean)
    sentences.push_back(
        phrase("Over all queries that both have answered: {}.", speedUpText(confirmation.overallSpeedUp)));
  sentences.push_back(phrase("Price: the load goes {}, and the size {}.",
                             changeText(confirmation.loadSeconds, "s"), changeText(confirmation.bytes, "B")));
  if (!confirmation.areAnswersChecked)
    sentences.push_back(phrase("Some answers are unchecked, as there was none to compare them with."));
  return sentences;
}

std::vector<std::string> sentencesOf(const SetupTuning& tuning, double timeout) {
  if (!tuning.whyNotTuned.empty()) return {phrase("It is not tuned: {}", tuning.whyNotTuned)};
  std::vector<std::string> sentences;
  if (!tuning.confirmation) {
    const bool hasSuggestions = !tuning.tries.empty() || tuning.untried > 0;
    sentences = {hasSuggestions ? phrase("No layout has been found to help.")
                                : phrase("The findings of run {} suggest no layout.", tuning.baseRun)};
  } else if (tuning.isConfirmed()) {
    sentences = gainSentences(*tuning.confirmation, timeout);
  } else {
    sentences = {phrase("Run {} does not confirm the gain in fresh trials: {}.", tuning.confirmation->run,
                        tuning.confirmation->whyRefuted)};
  }
  if (tuning.untried > 0)
    sentences.push_back(phrase("Suggestions for which the budget left no time: {}.", tuning.untried));
  return sentences;
}

// A worker's arguments are left out, as in any output that may be passed on.
std::string shareablePlan(const Plan& plan) {
  return shareable(RunRecord{.plan = planTextWithoutSecrets(plan)}).plan;
}

Json speedUpJson(const LogMean& speedUp) {
  const auto [ratio, low, high] = speedUp.estimate();
  return speedUp.hasInterval() ? Json{{"ratio", ratio}, {"low", low}, {"high", high}} : Json();
}

Json confirmationJson(const Confirmation& confirmation) {
  const auto changeJson = [](const Confirmation::Change& change) {
    return Json{{"before", jsonOrNull(change.before)}, {"after", jsonOrNull(change.after)}};
  };
  return {{"run", confirmation.run},
          {"mended", confirmation.mended},
          {"queries", confirmation.aimedAt},
          {"speed_up", speedUpJson(confirmation.speedUp)},
          {"overall_speed_up", speedUpJson(confirmation.overallSpeedUp)},
          {"checked", confirmation.areAnswersChecked},
          {"load_seconds", changeJson(confirmation.loadSeconds)},
          {"bytes", changeJson(confirmation.bytes)}};
}

}  // namespace

std::string tuningText(const Tuning& tuning, bool showsPlan) {
  std::string text;
  for (const SetupTuning& setup : tuning.setups) {
    text += singleLine(phrase("Tuning of {}", setup.setup)) + "\n\n";
    if (!setup.tries.empty()) text += tableText(triesTable(setup)) + '\n';
    for (const std::string& sentence : sentencesOf(setup, tuning.plan.timeout))
      text += singleLine(sentence) + '\n';
    text += '\n';
  }
  const std::string notice =
      workloadNotice({.conditions = {{"workload", tuning.plan.config<SqlConfig>().workload}}});
  if (!notice.empty()) text += notice + "\n\n";
  if (showsPlan && tuning.hasGain()) text += phrase("The tuned plan") + "\n\n" + shareablePlan(tuning.plan);
  return printable(trimmed(text)) + '\n';
}

Json tuningJson(const Tuning& tuning) {
  Json setups = Json::array();
  for (const SetupTuning& setup : tuning.setups) {
    Json tries = Json::array();
    for (const TuningTry& attempt : setup.tries) {
      tries.push_back({{"layout", attempt.layout},
                       {"queries", attempt.queries},
                       {"before", attempt.secondsBefore},
                       {"after", jsonOrNull(attempt.secondsAfter)},
                       {"run", attempt.run == 0 ? Json() : Json(attempt.run)},
                       {"kept", attempt.whyDropped.empty()}});
    }
    setups.push_back({{"setup", setup.setup},
                      {"verdict", sentencesOf(setup, tuning.plan.timeout)},
                      {"confirmed", setup.isConfirmed()},
                      {"layout", layoutsText(setup.layouts)},
                      {"tries", std::move(tries)},
                      {"untried", setup.untried},
                      {"confirmation", setup.confirmation ? confirmationJson(*setup.confirmation) : Json()}});
  }
  return {{"setups", std::move(setups)}, {"plan", shareablePlan(tuning.plan)}};
}

}  // namespace limno
