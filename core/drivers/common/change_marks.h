#pragma once

#include "drivers/common/change_dialect.h"

namespace limno {

// Returns the marks of docs/change-sql.md that stay the same while the table keeps its columns.
SqlPlaceholders changeMarks(const std::string& table, const TableShape& shape, const Setup& setup,
                            const ChangeDialect& dialect);

// Returns the query of rollupColumns().
std::string rollupSql(const std::string& quotedColumn, const std::string& rows);

}  // namespace limno
