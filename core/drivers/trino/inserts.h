#pragma once

#include "drivers/trino/client.h"
#include "harness/plan/setup.h"
#include "tables/staged_table.h"

namespace limno {

// Makes and fills an Iceberg table by SQL alone, for a server that can reach none of our files. That is slow,
// so it suits small tables only.
void loadByInserts(TrinoClient& client, const StagedTable& given, const Setup& setup, const Job& job);

}  // namespace limno
