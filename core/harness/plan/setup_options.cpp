#include "harness/plan/setup_options.h"

#include "harness/driver.h"
#include "text/strings.h"

namespace limno {

bool isDeferred(const Setup& setup) {
  return setup.option("mode") == kDeferredMode;
}

bool capturesDirectly(const Setup& setup) {
  return setup.option("capture") == kDirectCapture;
}

int countOf(const Setup& setup, const std::string& key, int otherwise) {
  return parseInteger<int>(setup.option(key)).value_or(otherwise);
}

bool hasExistingTables(const Setup& setup) {
  return (setup.has("schema") || setup.has("database")) && !setup.has("tables_of");
}

bool loadsOwnTables(const Setup& setup) {
  return !hasExistingTables(setup) && !setup.has("tables_of");
}

bool usesOtherServer(const Setup& setup) {
  return !setup.connection.empty() || setup.has("address") ||
         !setup.option("master", "local").starts_with("local");
}

bool worksInUsersLake(const Setup& setup) {
  return setup.has("catalog") || setup.has("warehouse") || setup.has("address") ||
         driverOf(setup).needsServer;
}

int bucketsOf(const Setup& setup) {
  return static_cast<int>(parseWholeNumber(setup.option("buckets")).value_or(kDefaultBuckets));
}

std::map<std::string, std::string> settingsUnder(const Setup& setup, std::string_view prefix) {
  std::map<std::string, std::string> found;
  for (const auto& [name, value] : setup.settings) {
    if (name.starts_with(prefix)) found[name.substr(prefix.size())] = value;
  }
  return found;
}

}  // namespace limno
