#pragma once

#include "suites/sql/host.h"
#include "suites/sql/stage.h"
#include "suites/sql/validate/answer_log.h"

namespace limno {

// There is one for each table, and then one for `prepare` if the tables had that.
using TableLoads = std::vector<TableLoad>;

// LoadStep starts set-ups, has them load the tables, and checks the row counts.
class LoadStep {
 public:
  explicit LoadStep(const SqlStage& stage)
      : stage_(stage), counts_(Validator(std::nullopt, {}), stage.recorder) {}

  // `loads` is what the tables have cost so far, if another set-up made them. Returns nothing if the tables
  // can't be queried.
  std::optional<TableLoads> measure(SqlHost& host, TableLoads loads);
  // Returns the row count of the largest table, once a set-up has loaded the tables.
  std::optional<uint64_t> largestTable() const { return largestTable_; }

 private:
  // Returns the table's row count.
  SqlValue load(const StagedTable& table, SqlHost& host, TableLoad& cost) const;
  Judgement judge(const ResultSet& counts) const;
  void addDetails(const Sample& step, const TableLoads& loads, const ResultSet& counts);

  const SqlStage& stage_;
  AnswerLog counts_;  // only the engines read Parquet, so for that they check each other
  std::optional<uint64_t> largestTable_;
  size_t unsupported_ = 0;
};

}  // namespace limno
