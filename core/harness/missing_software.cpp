#include "harness/missing_software.h"

#include <algorithm>

#include "harness/driver.h"
#include "harness/suite.h"

namespace limno {
namespace {

void addIfMissing(const Setup& setup, std::string_view capability, std::vector<MissingSoftware>& missing) {
  const Driver& driver = driverOf(setup);
  Readiness readiness = driver.readiness(setup);
  const Offer* offer = driver.offer(capability);
  if (readiness.ready && offer != nullptr && offer->terms.readiness != nullptr)
    readiness = offer->terms.readiness(setup);
  const std::string name = setup.version.empty() ? setup.engine : setup.engine + " " + setup.version;
  if (readiness.ready || std::ranges::count(missing, name, &MissingSoftware::name) > 0) return;
  missing.push_back({name, readiness.detail});
  if (driver.install != nullptr)
    missing.back().install = [setup](const Job& job) { installEngine(setup, job); };
}

}  // namespace

std::vector<MissingSoftware> missingSoftwareFor(const Plan& plan) {
  const Suite& suite = findSuite(plan.suite);
  std::vector<MissingSoftware> missing;
  if (const std::string_view helper = suite.helperFor == nullptr ? "" : suite.helperFor(plan);
      !helper.empty())
    missing = missingSoftwareFor(helper);
  for (const Setup& setup : sweptSetups(plan)) addIfMissing(setup, suite.capability, missing);
  for (const Tool& tool : suite.tools) {
    if (const Readiness readiness = tool.readiness(); !readiness.ready && tool.isNeededFor(plan))
      missing.push_back(
          {std::string(tool.name), readiness.detail, [tool](const Job& job) { tool.install("", job); }});
  }
  return missing;
}

std::vector<MissingSoftware> missingSoftwareFor(std::string_view capability) {
  std::vector<MissingSoftware> missing;
  const auto driver =
      std::ranges::find_if(drivers(), [&](const Driver& one) { return one.offer(capability) != nullptr; });
  addIfMissing(readySetup(driver->name), capability, missing);
  return missing;
}

}  // namespace limno
