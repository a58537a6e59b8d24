#include "harness/samples/glossary.h"

#include <algorithm>

#include "harness/suite.h"

namespace limno {
namespace {

const Glossary& wholeGlossary() {
  static const Glossary whole = [] {
    Glossary all{.metrics = commonMetrics()};
    for (const Suite& suite : suites()) {
      std::ranges::copy(suite.glossary.steps, std::back_inserter(all.steps));
      std::ranges::copy(suite.glossary.metrics, std::back_inserter(all.metrics));
      std::ranges::copy(suite.glossary.scales, std::back_inserter(all.scales));
    }
    return all;
  }();
  return whole;
}

template <class Term>
const Term& termNamed(const std::vector<Term>& terms, std::string_view name) {
  static const Term unknown;
  const auto found = std::ranges::find(terms, name, &Term::name);
  return found == terms.end() ? unknown : *found;
}

}  // namespace

// A group's total is not compared, as it repeats its queries' times. The higher percentiles are too noisy to
// gate on, and a round has them only if it is fast enough.
std::vector<Metric> commonMetrics() {
  return {{.name = "time", .help = "How long the step's work took. Each step says what that covers."},
          {.name = "total",
           .help = "The sum of several times, such as those of a group's queries in one round.",
           .title = [] { return phrase("whole group"); },
           .isCompared = false},
          {.name = "p50",
           .help = "The median latency under many clients. Percentiles are exact to half a percent."},
          {.name = "p95",
           .help = "The latency or delay that 95% stay within. It takes 20 values.",
           .isCompared = false},
          {.name = "p99",
           .help = "The latency or delay that 99% stay within. It takes 100 values.",
           .isCompared = false},
          {.name = "size",
           .help = "The bytes of the tables or the index after the step.",
           .unit = "B",
           .title = [] { return phrase("size"); }},
          {.name = "memory",
           .help = "The peak resident memory of the set-up's processes up to the step's end, with what they "
                   "share counted once.",
           .unit = "B",
           .title = [] { return phrase("peak memory"); },
           .noiseShare = 0.10,
           .noiseAmount = 8e6},
          {.name = kThroughput,
           .help = "The queries that were answered in a second, or the events that a stream took in.",
           .unit = "1/s",
           .title = [] { return phrase("throughput"); },
           .moreIsBetter = true,
           .noiseShare = 0.05}};
}

const Step& stepNamed(std::string_view name) {
  return termNamed(wholeGlossary().steps, name);
}

const Metric& metricNamed(std::string_view name) {
  return termNamed(wholeGlossary().metrics, name);
}

const ScaleKind& scaleKindNamed(std::string_view name) {
  return termNamed(wholeGlossary().scales, name);
}

}  // namespace limno
