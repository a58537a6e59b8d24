#pragma once

#include <functional>

#include "tables/column_facts.h"

namespace limno {

// Sends the rows of a CSV table as INSERT statements of half a megabyte, which every server takes.
// `literalOf` gets no NULL.
void insertRows(const StagedTable& table, const std::string& quotedTable,
                const std::function<std::string(std::string_view value, ColumnType type)>& literalOf,
                const std::function<void(const std::string& statement)>& run, const Job& job);

}  // namespace limno
