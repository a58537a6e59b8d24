#include "engines/engine.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "text/strings.h"

namespace limno {

std::span<const Engine> engines() {
  static const std::array all{easeEngine()};
  return all;
}

const Engine& findEngine(std::string_view name) {
  const auto all = engines();
  const auto found = std::ranges::find(all, name, &Engine::name);
  if (found != all.end()) return *found;
  throw InputError(withSuggestion(phrase("unknown engine '{}'", excerpt(name)), name, namesOf(all)));
}

}  // namespace limno
