#pragma once

#include <string>
#include <vector>

#include "base/job.h"
#include "sql/table_source.h"

// The tables, queries and generator of the workload derived from TPC-DS, which may not be copied into Limno.
// They come from DuckDB's signed `tpcds` extension. All but the first throw InputError if that is not
// installed.
namespace limno {

void installTpcdsKit(const Job& job);
std::string tpcdsKitVersion();

// Writes the 99 queries into the folder's `queries`, and gives the 24 tables, with no paths.
std::vector<TableSource> writeTpcdsQueries(const std::string& folder, const Job& job);
// Fills the folder's `tables` as dsdgen would, with NAME.dat for each.
void generateTpcds(double scale, const std::string& folder, const Job& job);

}  // namespace limno
