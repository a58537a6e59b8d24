#include "run/batch_command.h"

#include "harness/plan/plan_file.h"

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

std::string batchCommand(const Plan& plan, const std::string& planFile, const std::string& workspace,
                         const std::string& label) {
  std::string command =
      "limno run " + (planFile.empty() ? "-" : shellWord(planFile)) + " --workspace " + shellWord(workspace);
  if (!label.empty()) command += " --label=" + shellWord(label);
  // No line of a written plan is a lone word, so none can end the here-document early.
  return planFile.empty() ? command + " <<'PLAN'\n" + planText(plan) + "PLAN\n" : command;
}

}  // namespace limno
