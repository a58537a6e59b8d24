#include "report/sample_explanation.h"

#include <algorithm>
#include <map>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/curves.h"
#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string frequenciesOf(const Sample& sample) {
  constexpr std::string_view kPrefix = "occurrences:";
  std::vector<std::pair<double, std::string>> keywords;
  for (const auto& [name, count] : sample.facts) {
    if (name.starts_with(kPrefix)) keywords.emplace_back(count, name.substr(kPrefix.size()));
  }
  std::ranges::stable_sort(keywords, std::greater<>(), &std::pair<double, std::string>::first);
  std::vector<std::string> parts;
  parts.reserve(keywords.size());
  for (const auto& [count, keyword] : keywords)
    parts.push_back(fmt::format("{} ({})", keyword, formatNumber(count)));
  return joined(parts, ", ");
}

}  // namespace

std::vector<std::string> explainSample(const Analysis& run, size_t place) {
  const Sample& sample = run.samples.at(place);
  const SummaryRow& row = *std::ranges::find_if(run.summary, [&](const SummaryRow& candidate) {
    return std::ranges::binary_search(candidate.samples, place);
  });
  std::vector<std::string> lines{phrase("Query {} of {} at scale {}: {}", sample.queryNumber,
                                        rowTitle(row.key, true), scaleText(sample.scale), sample.query)};
  const auto addFindings = [&] {
    if (const Profile* profile = profileOf(run, sample.setup, sample.scale, sample.group))
      std::ranges::move(findingsOf(*profile), std::back_inserter(lines));
  };
  if (sample.status != Status::Ok || !sample.value) {
    lines.push_back(statusTitle(sample.status) + ": " + sample.detail);
    addFindings();
    return lines;
  }

  std::vector<double> ownTimes;
  std::vector<double> regions;
  for (const size_t other : row.samples) {
    const Sample& sibling = run.samples[other];
    if (sibling.queryNumber == sample.queryNumber && sibling.value) ownTimes.push_back(*sibling.value);
    if (const std::optional<double> scored = sibling.fact("regions_scored")) regions.push_back(*scored);
  }
  lines.push_back(viewsOf(run.record).namesQueries
                      ? phrase("It took {}, against a median of {}.", formatSeconds(*sample.value),
                               formatSeconds(row.median.value))
                      : phrase("It took {}, which is {} times its group's median of {}.",
                               formatSeconds(*sample.value), formatNumber(*sample.value / row.median.value),
                               formatSeconds(row.median.value)));
  addFindings();
  if (const double usual = median(ownTimes); *sample.value > 1.5 * usual) {
    lines.push_back(
        phrase("The same query usually took {}, so this repetition was probably disturbed by other work on "
               "the machine.",
               formatSeconds(usual)));
  }
  if (const std::optional<double> scored = sample.fact("regions_scored")) {
    lines.push_back(phrase("Regions scored: {}, against a median of {} in its group.", formatNumber(*scored),
                           formatNumber(median(regions))));
  }
  if (const std::string frequencies = frequenciesOf(sample); !frequencies.empty())
    lines.push_back(phrase("Occurrences of its keywords: {}.", frequencies));
  return lines;
}

}  // namespace limno
