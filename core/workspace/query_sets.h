#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/queries/query.h"
#include "workspace/workspace.h"

namespace limno {

// Rows that name no group go into this one.
constexpr const char* kOwnGroup = "custom";

// Holds a query as it stands in the editor.
struct QueryRow {
  std::string group;
  std::string text;
  bool generated = false;  // and not changed since, so generating again may replace it

  bool operator==(const QueryRow&) const = default;
};

std::vector<QueryRow> loadQuerySet(const Workspace& workspace, const std::string& name);
// Returns the fingerprint of the dataset that the generated rows were drawn from, or "" if it is unknown.
std::string querySetOrigin(const Workspace& workspace, const std::string& name);
void saveQuerySet(const Workspace& workspace, const std::string& name, std::span<const QueryRow> rows,
                  const std::string& origin = {});

std::vector<QueryRow> rowsOf(const QuerySet& set, bool generated);
// Skips blank rows. Throws InputError, naming `setName` and the row, for any other row that is no query.
QuerySet queriesOf(std::span<const QueryRow> rows, const std::string& setName);

}  // namespace limno
