#include "suites/suite.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "changes/steps.h"
#include "engines/engine.h"
#include "engines/setup_options.h"
#include "text/strings.h"

namespace limno {

const Suite& findSuite(std::string_view name) {
  static const std::array all{keywordSuite(), sqlSuite(), changesSuite(), streamSuite()};
  const auto* const found = std::ranges::find(all, name, &Suite::name);
  if (found != all.end()) return *found;
  throw InputError(withSuggestion(phrase("unknown suite '{}'", excerpt(name)), name, namesOf(all)));
}

void checkSetups(const std::vector<Setup>& setups, std::string_view suite) {
  for (const Setup& setup : setups) {
    suiteSqlFor(setup, suite);
    if (const std::string key = firstWriteOption(setup); !key.empty() && suite != kChangesSuite)
      throw InputError(
          phrase("the set-up '{}' has '{}', which is not for the {} suite", excerpt(setup.name), key, suite));
    runnableSetup(setup);
    if (std::ranges::count(setups, setup.name, &Setup::name) > 1)
      throw InputError(phrase("two set-ups are called '{}'", excerpt(setup.name)));
  }
}

}  // namespace limno
