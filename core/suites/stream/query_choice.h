#pragma once

#include <string>
#include <vector>

#include "measure/setup.h"
#include "stream/recipe.h"

namespace limno {

// The names of the queries to send. Throws InputError unless each set-up has them all, so that all bear the
// same load.
std::vector<std::string> chosenQueries(const StreamRecipe& recipe, const std::vector<Setup>& setups);

}  // namespace limno
