#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"
#include "report/table.h"

namespace limno {

// A Section is one part of a run's page.
struct Section {
  std::string heading;
  std::string explanation;
  Table table;
  std::vector<Chart> charts;
};

}  // namespace limno
