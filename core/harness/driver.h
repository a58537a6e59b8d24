#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/engine.h"
#include "harness/plan/setup.h"
#include "tables/sql/tokens.h"

namespace limno {

struct Readiness {
  bool ready = false;
  std::string version;  // the one that would run, or be installed
  std::string detail;   // why it is not ready, or where it is installed
};

// These functions go with one capability of a driver. Each may be null.
struct OfferTerms {
  // Returns the SQL that Limno sends by default, which a set-up's file may replace in part.
  std::string (*sql)(const Setup& setup) = nullptr;
  // Returns why this set-up can't offer the capability, or an empty text if it can.
  std::string (*whyNot)(const Setup& setup) = nullptr;
  // Reports whether the software that only this capability needs is installed.
  Readiness (*readiness)(const Setup& setup) = nullptr;
  // Returns the ready set-ups for this capability, in place of the driver's usual ones.
  std::vector<Setup> (*setups)() = nullptr;
};

struct Offer {
  std::string_view capability;
  // The set-up must have its threads set and no ${VARIABLE} left. The engine owns the folder while it lives.
  std::function<std::unique_ptr<Engine>(const Setup& setup, const std::string& folder, const Job& job)> start;
  OfferTerms terms;

  // Returns an empty text if the set-up can offer the capability.
  std::string whyNot(const Setup& setup) const { return terms.whyNot == nullptr ? "" : terms.whyNot(setup); }
};

template <class Capability, class Start>
Offer offerOf(Start start, OfferTerms terms = {}) {
  return {Capability::kCapability,
          [start](const Setup& setup, const std::string& folder, const Job& job) {
            return std::unique_ptr<Capability>(start(setup, folder, job));
          },
          terms};
}

// This is the `start` of an offer whose engine is made from just these three arguments.
template <class Concrete>
std::unique_ptr<Concrete> makeEngine(const Setup& setup, const std::string& folder, const Job& job) {
  return std::make_unique<Concrete>(setup, folder, job);
}

// These functions split and join a set-up's `connection`, so that Limno can tell a password from the rest.
struct ConnectionSyntax {
  // Throws an InputError that repeats none of the text.
  std::map<std::string, std::string> (*split)(const std::string& text) = nullptr;
  std::string (*join)(const std::map<std::string, std::string>& parts) = nullptr;
};

// SqlHabits say how an engine reads SQL and tables.
struct SqlHabits {
  std::string_view dialect;           // if that is not the engine's own name
  std::optional<SqlQuoting> quoting;  // nothing if it is unknown
  char nameQuote = '"';
  // Returns whether the set-up is known to load Parquet files. It may be null.
  bool (*loadsParquet)(const Setup& setup) = nullptr;
  // Returns why the set-up can't keep a table so, or an empty text. It is null if only the started engine
  // knows.
  std::string (*whyNoLayout)(const Setup& setup, const Layout& layout) = nullptr;
  bool findsRowsByIndex = false;  // rather than by skipping blocks or files
  bool keepsTimesAsText = false;
};

// A driver holds all that Limno knows about one system under test.
struct Driver {
  std::string_view name;
  // Reports say how each system holds its data, so that no one misreads a ratio.
  std::string_view storage;                // "memory" or "disk", unless the started engine says otherwise
  std::string_view access;                 // "process", "pipe" or "socket"
  bool readsTables = true;                 // rather than the graph
  std::vector<std::string> setupKeys;      // beside name, engine, threads, memory and price
  ConnectionSyntax connection;             // if `connection` is one of the keys
  std::vector<std::string> formats;        // the first is the default
  std::vector<std::string> readyFormats;   // each has a ready set-up, named NAME-FORMAT
  std::vector<std::string> sharedFormats;  // other engines can query the tables that it has loaded in these
  bool hasOwnWriter = false;  // for those, and so queries no other set-up's tables unless it is told to
  // Names what writes its tables in a format. It is null if the engine itself writes them all.
  std::string (*writerOf)(const std::string& format) = nullptr;
  std::vector<std::string> addressSchemes;  // if `address` is one of the keys
  bool needsServer = false;                 // of the user's, so that its name alone makes no set-up that runs
  std::string_view notYetRunAgainst;        // the product, where only its protocol has been tested
  double secondsToLoad = 30;                // the least that a plan allows by default
  SqlHabits sqlHabits;
  // Throws InputError for keys that don't go together. It may be null.
  void (*checkSetup)(const Setup& setup) = nullptr;
  // This must be quick, and start nothing.
  Readiness (*readiness)(const Setup& setup) = nullptr;
  // Installs the system into the user's cache folder. It is null for one that is built in.
  void (*install)(const Setup& setup, const Job& job) = nullptr;
  std::vector<Offer> offers;

  bool isInProcess() const { return access == "process"; }
  bool takes(std::string_view setupKey) const;
  // Returns null if the driver lacks the capability.
  const Offer* offer(std::string_view capability) const;
};

// The build generates this function from core/registry.cmake.
std::vector<Driver> registeredDrivers();

// Returns the drivers that a plan can name. The first is the default.
std::span<const Driver> drivers();
// Returns the driver of every set-up that has a `command`.
const Driver& commandDriver();
// These two throw InputError for an unknown name.
const Driver& findDriver(std::string_view name);
const Driver& driverOf(const Setup& setup);
// These two throw logic_error if there is no such offer.
const Offer& offerFor(const Setup& setup, std::string_view capability);
const Offer& firstOffer(std::string_view capability);

template <class Capability>
std::unique_ptr<Capability> startFrom(const Offer& offer, const Setup& setup, const std::string& folder,
                                      const Job& job) {
  return std::unique_ptr<Capability>(static_cast<Capability*>(offer.start(setup, folder, job).release()));
}

template <class Capability>
std::unique_ptr<Capability> startEngine(const Setup& setup, const std::string& folder, const Job& job) {
  return startFrom<Capability>(offerFor(setup, Capability::kCapability), setup, folder, job);
}

// Returns the set-ups that a name alone gives: each driver's default one, and any for its formats.
std::vector<Setup> readySetups();
// Returns the ready set-ups that offer the capability.
std::vector<Setup> readySetupsOffering(std::string_view capability);
// Returns the usual ready set-ups, and those that a capability adds.
std::vector<Setup> namedSetups();
// Returns one of those. Throws InputError for an unknown name.
Setup readySetup(std::string_view name);
// Returns the set-up's format or else its driver's default, which is empty where there is no choice.
std::string formatOf(const Setup& setup);

// Returns the name of the SQL that the set-up speaks, which may be one that Limno doesn't know.
std::string dialectOf(const Setup& setup);
// Returns its driver's habits, with the quoting of the set-up's own `dialect` if it names one.
SqlHabits sqlHabitsOf(const Setup& setup);

// Returns the set-up as its engine takes it. Throws InputError if the engine is not ready, its SQL file has a
// fault or a variable is not set.
Setup runnableSetup(const Setup& setup);

// Installs the set-up's version, or else the pinned one. Does nothing if that is built in or there already.
void installEngine(const Setup& setup, const Job& job);

// Returns a text such as "in memory, in process".
std::string holdingText(std::string_view storage, std::string_view access);

}  // namespace limno
