#pragma once

#include <string>

#include "search/queries/query.h"

// A query file has one query a line. A blank line ends a group, and a line "# name" starts a named one.
namespace limno {

// Groups without a name are called group-1, group-2 and so on. Throws InputError for a file without queries.
QuerySet readQueryFile(const std::string& path);
QuerySet parseQueryFile(std::string_view text, const std::string& path);

std::string queryFileText(const QuerySet& set);

}  // namespace limno
