#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/job.h"
#include "tables/answers/result_set.h"

namespace limno {

// A NativeAnswer has arrived whole, but is still in the engine's own form. Converting it is Limno's cost, so
// that happens later, outside `seconds`. It is valid until the engine's next query.
struct NativeAnswer {
  double seconds = 0;  // from sending the query to receiving its last row
  std::vector<std::string> columns;
  // Converts and returns some more rows, or none at the end.
  std::function<std::vector<SqlRow>(const Job& job)> nextRows;
  std::optional<double> planningSeconds;  // the part of `seconds` before the query ran, if the engine tells

  // Converts the rows and hands them over one by one. Throws AnswerTooLarge.
  void forEachRow(const Job& job, const std::function<void(SqlRow& row)>& take) const;
  ResultSet allRows(const Job& job) const;
};

}  // namespace limno
