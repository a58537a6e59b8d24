#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

// One write that every set-up makes.
struct WriteName {
  std::string step;
  std::string group;
  std::optional<double> round;

  auto operator<=>(const WriteName&) const = default;
};

// The measured rows of a changes run at one scale. It points into its Analysis.
class WriteFigures {
 public:
  WriteFigures(const Analysis& run, double scale);

  const Analysis& run() const { return run_; }
  double scale() const { return scale_; }
  // All of the run's, so that each has the same color at every scale.
  const std::vector<std::string>& setups() const { return setups_; }
  std::vector<WriteName> bulkWrites() const;
  // From round 1 on; none if the run lacks that case.
  std::vector<WriteName> rounds(const std::string& group) const;

  // Null if there is none.
  const SummaryRow* find(const std::string& setup, const WriteName& write, const std::string& metric) const;
  // Likewise if it is not sound.
  const SummaryRow* sound(const std::string& setup, const WriteName& write, const std::string& metric) const;
  // The worst of all the figures of these writes.
  Status statusOf(const std::string& setup, const std::vector<WriteName>& writes) const;
  // The geometric mean of their medians; nothing unless all are sound.
  std::optional<double> meanOf(const std::string& setup, const std::vector<WriteName>& writes,
                               const std::string& metric) const;

 private:
  const Analysis& run_;
  double scale_;
  std::vector<std::string> setups_;
  std::vector<WriteName> writes_;
  std::map<std::pair<std::string, WriteName>, std::map<std::string, const SummaryRow*>> rows_;
};

}  // namespace limno
