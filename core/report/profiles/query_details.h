#pragma once

#include "report/profiles/profile_tables.h"

namespace limno {

// A QueryDetail holds all that a run knows of one query on one set-up. It points into its Analysis.
struct QueryDetail {
  std::string setup;
  const SummaryRow* time = nullptr;
  const AskedQuery* asked = nullptr;  // null, as is the profile, if the run has none
  const Profile* profile = nullptr;
  std::string problem;

  // Returns the median time, or else the status.
  std::string outcome() const;
};

// Returns the names of the queries: first those with a problem, and then the slowest.
std::vector<std::string> queriesByInterest(const Analysis& run, double scale);
// Returns the set-ups in the same order.
std::vector<QueryDetail> detailsOfQuery(const Analysis& run, double scale, const std::string& query);
// Returns each different text, under a comment with its set-ups if there are several.
std::string sqlOf(const std::vector<QueryDetail>& details);
// The table is empty unless the answer is wrong or disputed.
Table differingRowsTable(const QueryDetail& detail);

}  // namespace limno
