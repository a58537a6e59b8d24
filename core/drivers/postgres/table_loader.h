#pragma once

#include "drivers/postgres/connection.h"
#include "harness/plan/setup.h"
#include "tables/staged_table.h"

namespace limno {

// Returns why PostgreSQL can't keep a table so, or an empty text.
std::string whyNoPostgresLayout(const Setup& setup, const Layout& layout);

// Makes the table from its CSV file, with its partitions, indexes and statistics. `textType` is the type for
// texts.
void loadIntoPostgres(PostgresConnection& session, const StagedTable& table, const Layout& layout,
                      const std::string& textType, const Job& job);

// Returns the table that loadIntoPostgres() has made this partition for, or else the name itself.
std::string tableOfPartition(const std::string& name);

}  // namespace limno
