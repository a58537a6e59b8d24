#include "suites/keyword/keys.h"

#include <algorithm>

#include "harness/plan/plan_writer.h"

namespace limno {

// A validator is slower than the engines, so a tight timeout must not leave their answers unchecked.
double checkTimeoutOf(const Plan& plan) {
  return plan.config<KeywordConfig>().checkTimeout.value_or(std::max(20.0, plan.timeout));
}

TaskRequest requestFor(const Plan& plan, Task task, const std::vector<std::string>& keywords) {
  const auto& config = plan.config<KeywordConfig>();
  return {task, {keywords, config.top, config.all}};
}

void checkDataKeys(const TomlTable& table, Plan& /*plan*/) {
  const std::string_view given = table.oneOf({"source", "dataset", "generate"});
  for (const std::string_view key : {"format", "split_days", "header", "index_base", "links"}) {
    if (table.has(key) && !given.empty() && given != "source")
      table.fail(key, phrase("'{}' goes with 'source' only", key));
  }
}

void clearUnnamedGroups(const TomlTable& table, Plan& plan) {
  for (const char* group : {"single", "random", "connected", "sampled", "file", "set"}) {
    if (table.has(group)) plan.config<KeywordConfig>().queries.config.clearGroups();
  }
}

Key::Custom stopWordsKey(std::string& stopWords) {
  return {[&](const TomlTable& table, const std::string& planPath) {
            table.read("stop_words", stopWords);
            if (stopWords != kNoStopWords) stopWords = pathInPlan(stopWords, planPath);
          },
          [&](PlanWriter& out) {
            const std::string path = out.path(stopWords);
            // A file that is called "none" must not read back as no stop words.
            out.keyIfSet("stop_words", path == kNoStopWords && path != stopWords ? "./" + path : path);
          }};
}

Key::Custom drawKey(bool& drawsAtEachScale) {
  return {[&](const TomlTable& table, const std::string&) {
            std::string draw;
            table.read("draw", draw);
            if (draw != "once" && draw != "each")
              table.fail("draw", phrase("'draw' must be \"once\" or \"each\""));
            drawsAtEachScale = draw == "each";
          },
          [&](PlanWriter& out) { out.key("draw", std::string(drawsAtEachScale ? "each" : "once")); }};
}

}  // namespace limno
