#pragma once

#include "suites/changes/checked_table.h"
#include "suites/changes/keys.h"

namespace limno {

// Each read must show the state before the write or the one after it. A reader that has seen the later one,
// or that starts after the commit, must not see the earlier one.
Judgement judgeReaders(const std::vector<std::vector<ObservedRead>>& readers, const TableState& before,
                       const TableState& after);

// Measures a write whose manner is not Alone. `before` is the write before it.
CheckedTable::Outcome measureScenario(CheckedTable& table, const ScenarioConfig& config,
                                      const TableShape& shape, const Write& before, const Write& write,
                                      const Sample& blank);

// TimeTravel notes the table's version after each write, and reads the earlier ones at the end.
class TimeTravel {
 public:
  // `blank` is a sample of the scenario's step.
  TimeTravel(CheckedTable& table, Sample blank);

  // Returns false, having recorded why, if there is no going back to this version.
  bool noteVersion(const Write& write);
  void readEarlierVersions();

 private:
  CheckedTable& table_;
  Sample blank_;
  std::vector<std::pair<std::string, const Write*>> versions_;
};

}  // namespace limno
