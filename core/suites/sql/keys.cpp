#include "suites/sql/keys.h"

#include <cmath>

#include "base/units.h"
#include "tables/columns.h"
#include "tables/values/number_text.h"
#include "text/toml_table.h"

namespace limno {

void checkWorkloadKeys(const TomlTable& table, Plan& plan) {
  if (!plan.scales.empty() && plan.config<SqlConfig>().workload.empty())
    table.fail("scales", phrase("'{}' goes with '{}' only", "scales", "workload"));
  if (plan.scales.size() > 1 && !plan.data.sources.empty())
    table.fail("scales", phrase("files have one scale, so 'scales' can name only that"));
  // The generator would silently drop the fraction.
  for (const double scale : plan.data.sources.empty() ? plan.scales : std::vector<double>()) {
    if (scale > 1 && scale != std::floor(scale))
      table.fail("scales",
                 phrase("above 1, only whole scales can be generated: take {} or {} for {}",
                        exactNumber(std::floor(scale)), exactNumber(std::ceil(scale)), exactNumber(scale)));
  }
  table.oneOf({"workload", "table"});
  table.oneOf({"source", "dataset"});
  table.oneOf({"workload", "dataset"});
  if (plan.config<SqlConfig>().isCold() && plan.config<SqlConfig>().hasConcurrency())
    table.fail("cache", phrase("a cold run asks one query at a time, so it takes no 'clients' or 'rates'"));
}

void checkWeights(const TomlTable& table, Plan& plan) {
  for (const auto& [query, text] : plan.config<SqlConfig>().weights) {
    if (const std::optional<double> weight = parseReal(text);
        !weight || std::isnan(*weight) || *weight <= 0 || *weight > 1e9)
      table.fail("weights", phrase("the weight of '{}' must be a number above 0", excerpt(query)));
  }
}

}  // namespace limno
