#pragma once

#include "drivers/spark/formats.h"

namespace limno {

// Returns why the set-up's format can't keep a table so, or an empty text.
std::string whyNoSparkLayout(const Setup& setup, const Layout& layout);

// Returns the clauses that give a table the set-up's layout.
TableClauses clausesFor(const Setup& setup, const StagedTable& table);

// Returns the statements that make the table under that name from a view's rows.
std::vector<std::string> writingStatements(const Setup& setup, const StagedTable& table,
                                           const std::string& name, const std::string& view);

}  // namespace limno
