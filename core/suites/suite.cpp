#include "suites/suite.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "text/strings.h"

namespace limno {

const Suite& findSuite(std::string_view name) {
  static const std::array all{keywordSuite()};
  const auto* const found = std::ranges::find(all, name, &Suite::name);
  if (found != all.end()) return *found;
  throw InputError(withSuggestion(phrase("unknown suite '{}'", excerpt(name)), name, namesOf(all)));
}

}  // namespace limno
