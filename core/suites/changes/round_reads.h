#pragma once

#include "capabilities/parquet_converter.h"
#include "suites/changes/checked_table.h"

namespace limno {

// RoundReads measures the reads that follow each write to one table, beside its scan.
class RoundReads {
 public:
  RoundReads(CheckedTable& table, const std::vector<NamedQuery>& queries)
      : table_(table), queries_(queries) {}

  // From now on, a rollup may lag behind by the rounds since the view's last refresh.
  void expectView() { roundsSinceView_ = 0; }
  // Returns the sample of the read during which the engine was lost, if there is one.
  std::optional<Sample> measure(const Write& write, const Sample& blank);

 private:
  void measureFiltered(const std::vector<ExpectedRead>& reads, const Sample& blank);
  void measureRollup(const Write& write, const ExpectedRead& rollup, const Sample& blank);
  void measureQueries(const Write& write, const Sample& blank);
  // Does nothing once the engine is lost.
  std::optional<Sample> measureOne(const Sample& blank, const std::function<void(Sample&)>& work);

  CheckedTable& table_;
  const std::vector<NamedQuery>& queries_;
  std::optional<Sample> lost_;
  std::optional<int> roundsSinceView_;
  std::vector<TableState> rollups_;  // by round
};

}  // namespace limno
