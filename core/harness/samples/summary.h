#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/samples/sample.h"
#include "harness/samples/statistics.h"

namespace limno {

// What samples must share to be summed up together.
struct SummaryKey {
  std::string setup;
  std::string engine;
  double scale = 0;
  std::string step;
  std::string group;
  Phase phase = Phase::Measured;
  std::optional<double> x;
  std::string metric;

  auto operator<=>(const SummaryKey&) const = default;
};

struct SummaryRow {
  SummaryKey key;
  std::string xName;
  std::string unit;
  Status status = Status::Ok;  // the worst among its samples
  std::string checkedBy;
  std::vector<size_t> samples;  // their places in the run

  // These cover the samples that are ok:
  size_t n = 0;
  Estimate median{};
  double max = 0;
  std::optional<double> p99;
  std::vector<size_t> outliers;  // flagged, but counted like the rest

  // Only such a row may be charted, ranked or compared.
  bool isUsable() const { return status == Status::Ok && n > 0; }
  // One of the figures above, or nothing if no sample was ok.
  std::optional<double> ifCounted(double figure) const {
    return n > 0 ? std::optional(figure) : std::nullopt;
  }
};

using Summary = std::vector<SummaryRow>;

// Rows come by scale, then as their steps first appear, then by set-up name.
Summary summarize(const std::vector<Sample>& samples);

// For a run whose process died: the step that it was in is marked canceled, as it may lack some of its
// queries.
void markLastStepCanceled(Summary& summary, const std::vector<Sample>& samples);

// One figure for each repetition of a sound row: the geometric mean of its queries' times. The same queries
// are in each, so these differ by noise alone.
std::vector<double> valuesByRepetition(const SummaryRow& row, const std::vector<Sample>& samples);

}  // namespace limno
