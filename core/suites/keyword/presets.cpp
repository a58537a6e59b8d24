#include "suites/keyword/presets.h"

#include <algorithm>

#include "suites/keyword/keys.h"

namespace limno {

std::vector<double> doublingScales(uint64_t records, size_t count) {
  uint64_t largest = 4000;
  while (largest * 2 <= records) largest *= 2;
  std::vector<double> scales;
  for (uint64_t scale = std::min(largest, records); scale > 0 && scales.size() < count; scale /= 2) {
    scales.insert(scales.begin(), static_cast<double>(scale));
    if (scale < 200) break;
  }
  return scales;
}

void applyKeywordPreset(Preset preset, uint64_t records, Plan& plan) {
  constexpr uint64_t kLargestQuickScale = 8000;
  const bool quick = preset == Preset::Quick;
  plan.scales = quick ? doublingScales(std::min(records, kLargestQuickScale), 3) : doublingScales(records, 6);
  PlanQueries& queries = plan.config<KeywordConfig>().queries;
  const bool hasOwnQueries = !queries.file.empty() || !queries.set.empty();
  // On the data's first records, most queries that were made for all of it would find nothing.
  if (hasOwnQueries && plan.data.generator.empty()) plan.scales.clear();
  QueryConfig& config = queries.config;
  if (hasOwnQueries && !config.hasGroups()) return;
  config = {.poolShare = config.poolShare, .stopWords = config.stopWords};
  if (!quick) return;
  config.connected = {5};
  config.count = 5;
}

}  // namespace limno
