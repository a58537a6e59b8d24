#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

// A WriteName identifies one write that every set-up makes.
struct WriteName {
  std::string step;
  std::string group;
  std::optional<double> round;

  auto operator<=>(const WriteName&) const = default;
};

// WriteFigures looks up the measured rows of a changes run at one scale. It points into its Analysis.
class WriteFigures {
 public:
  WriteFigures(const Analysis& run, double scale);

  const Analysis& run() const { return run_; }
  double scale() const { return scale_; }
  // Returns all of the run's set-ups, so that each has the same color at every scale.
  const std::vector<std::string>& setups() const { return setups_; }
  std::vector<WriteName> bulkWrites() const;
  // Returns the rounds from 1 on, or none if the run lacks that case.
  std::vector<WriteName> rounds(const std::string& group) const;

  // Returns the writes of a step, or of one of its groups, in the order of their rounds.
  std::vector<WriteName> writesOf(const std::string& step, const std::string& group = {}) const;

  // Returns null if there is no such row.
  const SummaryRow* find(const std::string& setup, const WriteName& write, const std::string& metric) const;
  // Returns null unless the row exists, is usable, and was checked by the table's checksum.
  const SummaryRow* usableRow(const std::string& setup, const WriteName& write,
                              const std::string& metric) const;
  // Returns the detail of the first sample of these writes that has this status.
  std::string detailOf(const std::string& setup, const std::vector<WriteName>& writes, Status status) const;
  // Returns the median of a fact over the row's samples, or 0.
  double factOf(const SummaryRow& row, const char* fact) const;
  // One wrong state casts doubt on all of a set-up's figures.
  bool wasWrong(const std::string& setup) const { return wrong_.contains(setup); }
  // Returns the worst status among all the figures of these writes.
  Status statusOf(const std::string& setup, const std::vector<WriteName>& writes) const;
  // Returns the geometric mean of the writes' medians, or nothing unless usableRow() finds them all. For the
  // rounds' own times it is the arithmetic mean, in which a merge or a refresh of every tenth round counts in
  // full.
  std::optional<double> meanOf(const std::string& setup, const std::vector<WriteName>& writes,
                               const std::string& metric) const;

 private:
  const Analysis& run_;
  double scale_;
  std::vector<std::string> setups_;
  std::set<std::string> wrong_;
  std::set<WriteName> writes_;
  std::map<std::pair<std::string, WriteName>, std::map<std::string, const SummaryRow*>> rows_;
};

// Returns whether meanOf() takes the arithmetic mean.
bool isSummed(const std::vector<WriteName>& writes, const std::string& metric);
// Returns the figure as a table's cell, which is empty for nothing.
std::string cellOf(std::optional<double> value, std::string_view unit);
// Ends the table's last row with the status.
void addStatusCell(Status status, Table& table);
// Returns the settings of a set-up's table, as in "mode = deferred".
std::vector<std::string> settingsIn(std::string_view text);

}  // namespace limno
