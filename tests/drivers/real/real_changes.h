#pragma once

#include <set>

#include "capabilities/table_state.h"
#include "suites/changes/metrics.h"
#include "support/sql_runs.h"
#include "text/strings.h"

namespace limno {

// Each start takes many seconds, so each test does much in one run.
class RealChanges : public SqlRunTest {
 protected:
  // The table has values of every type, and a key of two columns.
  std::string writeOrders() {
    std::string csv = "shop,id,paid,day,at,weight,note,price\n";
    for (int id = 0; id < 40; ++id) {
      csv += fmt::format(
          "\"it's {}\",{},{},19{}-02-28,2026-01-31 09:47:{}.5,{},{},{}\n", id % 2, id / 2, id % 3 == 0,
          50 + id, 10 + id, id % 4 == 0 ? (id % 8 == 0 ? "" : "NaN") : fmt::format("{}e-9", id - 5),
          id % 5 == 0 ? "\"\"" : "\"ü, \"\"\n\\\"", id % 3 == 1 ? "" : fmt::format("-{}.5", id));
    }
    return folder.write("orders.csv", csv);
  }

  // Returns "step group status" for each write, and for each read that had a problem.
  static std::vector<std::string> writesOf(const RecordedRun& run) {
    std::vector<std::string> writes;
    for (const Sample& sample : run.samples) {
      if (sample.metric != "time" && !(sample.metric == kLookupTime && isProblem(sample.status))) continue;
      EXPECT_TRUE(sample.status != Status::Ok || sample.checkedBy == kByChecksum);
      writes.push_back(
          singleLine(fmt::format("{} {} {}", sample.step, sample.group, statusName(sample.status))));
    }
    return writes;
  }

  // Returns "step group" once for each that has a time of this status.
  static std::set<std::string> stepsWith(const RecordedRun& run, Status status) {
    std::set<std::string> steps;
    for (const Sample& sample : run.samples) {
      if (sample.status == status && sample.metric == "time")
        steps.insert(singleLine(sample.step + " " + sample.group));
    }
    return steps;
  }

  static std::vector<double> valuesOf(const RecordedRun& run, const std::string& step,
                                      const std::string& metric) {
    std::vector<double> values;
    for (const Sample& sample : run.samples) {
      if (sample.step == step && sample.metric == metric) values.push_back(sample.value.value_or(-1));
    }
    return values;
  }

  static double figureOf(const RecordedRun& run, const std::string& step, const std::string& metric) {
    return std::ranges::find_if(
               run.samples,
               [&](const Sample& sample) { return sample.step == step && sample.metric == metric; })
        ->value.value();
  }

  const std::string tinyPlan =
      "suite = 'changes'\nwarmups = 0\nrepetitions = 1\nupdates = 50\ndeletes = 10\ncdc.rounds = "
      "1\ncdc.changed = 50\n";
};

}  // namespace limno
