#pragma once

#include "suites/changes/views/write_figures.h"

namespace limno {

// Each table has no rows if the run has nothing of its kind.
Table scenarioTable(const WriteFigures& figures);
Table indexAndViewTable(const WriteFigures& figures);

}  // namespace limno
