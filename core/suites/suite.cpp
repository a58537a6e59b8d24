#include "suites/suite.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "changes/steps.h"
#include "engines/engine.h"
#include "engines/setup_options.h"
#include "text/strings.h"

namespace limno {
namespace {

// One that the set-up has and the suite has no use for; else empty.
std::string foreignKeyOf(const Setup& setup, std::string_view suite) {
  if (suite == kSqlSuite && !setup.sql.empty()) return "sql";
  for (const char* key : {"schema", "database", "tables_of", "buckets"}) {
    if (suite == kKeywordSuite && setup.has(key)) return key;
  }
  return suite == kChangesSuite ? "" : firstWriteOption(setup);
}

}  // namespace

const Suite& findSuite(std::string_view name) {
  static const std::array all{keywordSuite(), sqlSuite(), changesSuite(), streamSuite()};
  const auto* const found = std::ranges::find(all, name, &Suite::name);
  if (found != all.end()) return *found;
  throw InputError(withSuggestion(phrase("unknown suite '{}'", excerpt(name)), name, namesOf(all)));
}

void checkSetups(const std::vector<Setup>& setups, std::string_view suite) {
  for (const Setup& setup : setups) {
    checkTakesPart(setup, suite);
    if (const std::string key = foreignKeyOf(setup, suite); !key.empty())
      throw InputError(
          phrase("the set-up '{}' has '{}', which is not for the {} suite", excerpt(setup.name), key, suite));
    runnableSetup(setup);
    if (std::ranges::count(setups, setup.name, &Setup::name) > 1)
      throw InputError(phrase("two set-ups are called '{}'", excerpt(setup.name)));
  }
}

}  // namespace limno
