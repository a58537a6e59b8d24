#include "harness/driver.h"

#include <algorithm>

#include "base/error.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "base/units.h"
#include "harness/plan/budget.h"
#include "harness/plan/secrets.h"
#include "harness/plan/sql_file.h"
#include "tables/sql/dialect_names.h"
#include "text/strings.h"

namespace limno {
namespace {

bool takesCommand(const Driver& driver) {
  return driver.takes("command");
}

std::vector<Setup> usualSetupsOf(const Driver& driver) {
  const std::string name(driver.name);
  std::vector<Setup> setups{{name, name}};
  for (const std::string& format : driver.readyFormats)
    setups.push_back(
        {.name = fmt::format("{}-{}", name, format), .engine = name, .options = {{"format", format}}});
  return setups;
}

size_t placeOfEngine(std::string_view name, const std::vector<std::string>& known) {
  return placeOfName(name, known, phrase("unknown engine '{}'", excerpt(name)));
}

}  // namespace

bool Driver::takes(std::string_view setupKey) const {
  return isAmong(setupKey, {"threads", "memory", "price"}) || std::ranges::count(setupKeys, setupKey) > 0;
}

const Offer* Driver::offer(std::string_view capability) const {
  const auto found = std::ranges::find(offers, capability, &Offer::capability);
  return found == offers.end() ? nullptr : &*found;
}

std::span<const Driver> drivers() {
  static const std::vector<Driver> named = [] {
    std::vector<Driver> all = registeredDrivers();
    std::erase_if(all, takesCommand);
    return all;
  }();
  return named;
}

const Driver& commandDriver() {
  static const Driver driver = [] {
    const std::vector<Driver> all = registeredDrivers();
    return *std::ranges::find_if(all, takesCommand);
  }();
  return driver;
}

const Driver& findDriver(std::string_view name) {
  return drivers()[placeOfEngine(name, namesOf(drivers()))];
}

const Driver& driverOf(const Setup& setup) {
  return setup.command.empty() ? findDriver(setup.engine) : commandDriver();
}

const Offer& offerFor(const Setup& setup, std::string_view capability) {
  if (const Offer* offer = driverOf(setup).offer(capability)) return *offer;
  throw std::logic_error(fmt::format("{} does not offer {}", setup.engine, capability));
}

const Offer& firstOffer(std::string_view capability) {
  for (const Driver& driver : drivers()) {
    if (const Offer* offer = driver.offer(capability)) return *offer;
  }
  throw std::logic_error(fmt::format("no driver offers {}", capability));
}

std::vector<Setup> readySetups() {
  std::vector<Setup> setups;
  for (const Driver& driver : drivers()) std::ranges::copy(usualSetupsOf(driver), std::back_inserter(setups));
  return setups;
}

std::vector<Setup> readySetupsOffering(std::string_view capability) {
  std::vector<Setup> setups;
  for (const Driver& driver : drivers()) {
    const Offer* offer = driver.offer(capability);
    if (offer == nullptr) continue;
    std::ranges::copy_if(offer->terms.setups == nullptr ? usualSetupsOf(driver) : offer->terms.setups(),
                         std::back_inserter(setups),
                         [&](const Setup& setup) { return offer->whyNot(setup).empty(); });
  }
  return setups;
}

std::vector<Setup> namedSetups() {
  std::vector<Setup> all = readySetups();
  for (const Driver& driver : drivers()) {
    for (const Offer& offer : driver.offers) {
      if (offer.terms.setups == nullptr) continue;
      for (const Setup& setup : offer.terms.setups()) {
        if (std::ranges::count(all, setup.name, &Setup::name) == 0) all.push_back(setup);
      }
    }
  }
  return all;
}

Setup readySetup(std::string_view name) {
  const std::vector<Setup> all = namedSetups();
  return all[placeOfEngine(name, namesOf(all))];
}

std::string formatOf(const Setup& setup) {
  const std::vector<std::string>& formats = driverOf(setup).formats;
  return setup.option("format", formats.empty() ? "" : formats.front());
}

std::string dialectOf(const Setup& setup) {
  const std::string_view usual = driverOf(setup).sqlHabits.dialect;
  return setup.option("dialect", usual.empty() ? setup.engine : std::string(usual));
}

SqlHabits sqlHabitsOf(const Setup& setup) {
  SqlHabits habits = driverOf(setup).sqlHabits;
  if (!setup.has("dialect")) return habits;
  habits.quoting = quotingOfDialect(setup.option("dialect"));
  habits.nameQuote = quotesNamesWithBackticks(setup.option("dialect")) ? '`' : '"';
  return habits;
}

Setup runnableSetup(const Setup& setup) {
  Setup runnable = withVariablesFilledIn(setup);
  if (runnable.threads.value_or(0) == 0) runnable.threads = hardwareThreads();
  if (memoryBudgetOf(setup) > usableMemoryBytes()) {
    throw InputError(phrase("the set-up '{}' is to have {} of memory, but there are only {}",
                            excerpt(setup.name), setup.memory,
                            formatBytes(static_cast<double>(usableMemoryBytes()))));
  }
  const Readiness readiness = driverOf(setup).readiness(runnable);
  if (!readiness.ready) {
    throw InputError(phrase("the set-up '{}' is not ready: {}", excerpt(setup.name),
                            Secrets(setup).hiddenIn(readiness.detail)));
  }
  SqlFile::of(runnable);
  return runnable;
}

void installEngine(const Setup& setup, const Job& job) {
  const Driver& driver = driverOf(setup);
  if (driver.install != nullptr) return driver.install(setup, job);
  if (!setup.version.empty())
    throw InputError(phrase("{} is built in, so no other version of it can be installed", driver.name));
}

std::string holdingText(std::string_view storage, std::string_view access) {
  const std::string reached = access == "process" ? phrase("in process")
                              : access == "pipe"  ? phrase("over a pipe")
                                                  : phrase("over a socket");
  if (storage == "memory") return phrase("in memory, {}", reached);
  if (storage == "disk") return phrase("on disk, {}", reached);
  if (storage == "s3") return phrase("on S3, {}", reached);
  return phrase("storage not stated, {}", reached);
}

}  // namespace limno
