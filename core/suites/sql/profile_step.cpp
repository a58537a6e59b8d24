#include "suites/sql/profile_step.h"

#include <algorithm>

#include "suites/sql/tuning/suggestions.h"
#include "text/strings.h"

namespace limno {
namespace {

Profile askForProfile(const SqlStage& stage, SqlHost& host, const SqlQuery::Text& text, bool runs) {
  // Counting slows an engine down, and planning may take longer than a short timeout allows.
  constexpr double kLeastSeconds = 10;
  const CallLimits limits = forOneQuery(std::max(2 * stage.context.plan.timeout, kLeastSeconds));
  try {
    Profile profile;
    host.withSettingsOf(text, stage.recorder,
                        [&] { profile = host.call<&SqlEngine::profile>(limits, {text.sql, runs}); });
    profile.hasRun = runs;
    return profile;
  } catch (const HostFailure& failure) {
    if (!runs || failure.status != Status::Timeout) throw;
    return askForProfile(stage, host, text, false);
  }
}

void makeFitToKeep(Profile& profile, const SqlHost& host) {
  constexpr size_t kMostOperators = 5000;
  constexpr size_t kMostRawBytes = 1'000'000;
  constexpr size_t kMostDetailBytes = 300;
  profile.operators.resize(std::min(profile.operators.size(), kMostOperators));
  profile.raw = shortened(host.withoutSecrets(profile.raw), kMostRawBytes);
  for (Operator& node : profile.operators) {
    for (std::string* text : {&node.name, &node.table, &node.detail})
      *text = shortened(singleLine(host.withoutSecrets(*text)), kMostDetailBytes);
  }
}

}  // namespace

bool wantsProfiles(const SqlStage& stage, SqlHost& host) {
  try {
    return stage.context.plan.config<SqlConfig>().takesProfiles && host.isRunning() &&
           host.engineFacts().givesProfiles;
  } catch (const HostFailure&) {
    return false;  // The first query will meet the same failure, and record it.
  }
}

Profile takeProfile(const SqlStage& stage, SqlHost& host, const SqlQuery& query, bool runs) {
  const Setup& setup = host.setup();
  stage.announce(setup, phrase("profile of {}", query.name));
  try {
    Profile profile = askForProfile(stage, host, *query.sentTo(setup.name), runs);
    addSuggestions(profile, setup, *query.sentTo(setup.name), stage.tables);
    makeFitToKeep(profile, host);
    std::tie(profile.setup, profile.engine, profile.scale, profile.query) =
        std::tie(setup.name, setup.engine, stage.scale, query.name);
    stage.recorder.addProfile(profile);
    return profile;
  } catch (const HostFailure& failure) {
    stage.recorder.warn(phrase("{} gave no profile of {}: {}", setup.name, query.name,
                               shortened(singleLine(failure.what()), 200)));
    return {};
  }
}

}  // namespace limno
