#include "harness/suite.h"

#include <algorithm>

#include "base/error.h"
#include "harness/plan/setup_keys.h"
#include "text/strings.h"

namespace limno {
namespace {

// Returns a key that the set-up has and the suite has no use for, or an empty text.
std::string foreignKeyOf(Setup setup, const Suite& suite) {
  for (const Key& key : setupKeysOf(setup)) {
    if (!suite.takes(key) && !keyText(key).empty()) return std::string(key.name);
  }
  return {};
}

// Returns an empty text if the set-up can take part.
std::string whyNotIn(const Suite& suite, const Setup& setup) {
  const Offer* offer = driverOf(setup).offer(suite.capability);
  return offer == nullptr ? suite.whyLacking(setup.engine) : offer->whyNot(setup);
}

}  // namespace

bool Suite::takes(const Key& setupKey) const {
  const auto isOwnedBy = [&](const Suite& suite) {
    return std::ranges::count(suite.ownSetupKeys, setupKey.name) > 0;
  };
  if (std::ranges::any_of(suites(), isOwnedBy)) return isOwnedBy(*this);
  if (std::ranges::count(takenWriteOptions, setupKey.name) > 0) return true;
  return (takesSqlFile || setupKey.name != "sql") && (takesWriteOptions || !setupKey.isForWrites) &&
         std::ranges::count(refusedSetupKeys, setupKey.name) == 0;
}

std::span<const Suite> suites() {
  static const std::vector<Suite> all = registeredSuites();
  return all;
}

const Suite& findSuite(std::string_view name) {
  return suites()[placeOfName(name, namesOf(suites()), phrase("unknown suite '{}'", excerpt(name)))];
}

std::vector<std::string> suitesWithSqlFiles() {
  std::vector<std::string> names;
  for (const Suite& suite : suites()) {
    if (suite.takesSqlFile) names.emplace_back(suite.name);
  }
  return names;
}

std::vector<Setup> readySetupsFor(std::string_view suite) {
  return readySetupsOffering(findSuite(suite).capability);
}

void checkTakesPart(const Setup& setup, std::string_view suite) {
  if (const std::string cause = whyNotIn(findSuite(suite), setup); !cause.empty())
    throw InputError(phrase("the set-up '{}' can't run the {} suite: {}", excerpt(setup.name), suite, cause));
}

std::string suiteSqlFor(const Setup& setup, std::string_view suite) {
  checkTakesPart(setup, suite);
  const auto sqlOf = offerFor(setup, findSuite(suite).capability).terms.sql;
  return sqlOf == nullptr ? "" : sqlOf(setup);
}

std::vector<Setup> checkedSetups(const Plan& plan) {
  std::vector<Setup> setups = sweptSetups(plan);
  checkSetups(setups, plan.suite);
  return setups;
}

void checkSetups(const std::vector<Setup>& setups, std::string_view suite) {
  for (const Setup& setup : setups) {
    checkTakesPart(setup, suite);
    if (const std::string key = foreignKeyOf(setup, findSuite(suite)); !key.empty())
      throw InputError(
          phrase("the set-up '{}' has '{}', which is not for the {} suite", excerpt(setup.name), key, suite));
    runnableSetup(setup);
    if (std::ranges::count(setups, setup.name, &Setup::name) > 1)
      throw InputError(phrase("two set-ups are called '{}'", excerpt(setup.name)));
    const auto readinessOf = offerFor(setup, findSuite(suite).capability).terms.readiness;
    if (const Readiness readiness = readinessOf == nullptr ? Readiness{true} : readinessOf(setup);
        !readiness.ready)
      throw InputError(phrase("the set-up '{}' is not ready: {}", excerpt(setup.name), readiness.detail));
  }
}

void applyPreset(Preset preset, uint64_t records, Plan& plan) {
  plan.warmups = 1;
  plan.budget = 0;
  plan.repetitions = preset == Preset::Quick ? 3 : 0;
  if (const auto fit = findSuite(plan.suite).applyPreset) fit(preset, records, plan);
}

}  // namespace limno
