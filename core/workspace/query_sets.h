#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/queries/query.h"
#include "workspace/workspace.h"

namespace limno {

// For rows that name no group.
constexpr const char* kOwnGroup = "custom";

// A query as it stands in the editor.
struct QueryRow {
  std::string group;
  std::string text;
  bool generated = false;  // and not changed since, so generating again may replace it

  bool operator==(const QueryRow&) const = default;
};

std::vector<QueryRow> loadQuerySet(const Workspace& workspace, const std::string& name);
// The fingerprint of the dataset that the set's generated rows were drawn from; empty if it is not known.
std::string querySetOrigin(const Workspace& workspace, const std::string& name);
void saveQuerySet(const Workspace& workspace, const std::string& name, std::span<const QueryRow> rows,
                  const std::string& origin = {});

std::vector<QueryRow> rowsOf(const QuerySet& set, bool generated);
// Passes over blank rows. Throws InputError, naming `setName` and the row, for any other that is no query.
QuerySet queriesOf(std::span<const QueryRow> rows, const std::string& setName);

}  // namespace limno
