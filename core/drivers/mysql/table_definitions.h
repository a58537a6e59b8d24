#pragma once

#include "drivers/common/row_loading.h"
#include "harness/plan/layout.h"

namespace limno {

std::string mysqlName(std::string_view name);
std::string mysqlLiteral(std::string_view value, ColumnType type);

// Texts get the collation, which must sort them by their bytes.
std::string createMysqlTable(const StagedTable& table, const std::vector<ColumnFacts>& facts,
                             const std::string& collation);
// Returns the columns as an index lists them, each long text by its start.
std::string mysqlIndexColumns(const ColumnNames& index, const StagedTable& table,
                              const std::vector<ColumnFacts>& facts);

// The table is a primary-key table if its key can be one, and else a duplicate-key table.
std::string createStarRocksTable(const StagedTable& table, const std::vector<ColumnFacts>& facts,
                                 const Layout& layout, const std::map<std::string, std::string>& properties);

}  // namespace limno
