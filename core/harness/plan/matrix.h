#pragma once

#include "harness/plan/key.h"
#include "harness/plan/plan.h"

namespace limno {

Key::Custom matrixKey(Matrix& matrix);
// Throws InputError with the line unless each combination gives a valid set-up.
void checkMatrix(const TomlTable& top, Plan& plan);
// Returns the plan's set-ups, each of those that the matrix sweeps once for each combination.
std::vector<Setup> setupsOfMatrix(const Plan& plan);

}  // namespace limno
