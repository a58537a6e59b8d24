#include "generate/generators.h"

#include <array>

#include "base/error.h"
#include "generate/writers.h"
#include "text/strings.h"

namespace limno {

std::span<const Generator> generators() {
  static constexpr std::array kGenerators{
      Generator{"papers", "papers.xml", writePapers},
      Generator{"movies", "movies", writeMovies},
      Generator{"logs", "access.log", writeLogs},
  };
  return kGenerators;
}

const Generator& findGenerator(std::string_view name) {
  for (const Generator& generator : generators()) {
    if (generator.name == name) return generator;
  }
  throw InputError(
      withSuggestion(phrase("unknown generator '{}'", excerpt(name)), name, namesOf(generators())));
}

}  // namespace limno
