#pragma once

#include <map>

#include "drivers/common/lake_place.h"
#include "drivers/common/table_store.h"

namespace limno {

class TrinoClient;

struct TrinoCatalog {
  std::string plugin;
  std::map<std::string, std::string> properties;  // An empty value is not set.
};

// Returns the catalog of a private server. Where the place has none, this makes an empty list of tables in
// the server's `folder`.
TrinoCatalog trinoCatalogFor(const Setup& setup, const LakePlace& place, const std::string& folder);

// Enters a table that lies in a folder into such a list. Nothing is written into the table's folder.
void registerTable(TrinoClient& client, const std::string& folder, const std::string& format,
                   const LakeTable& table, TableStore& store, const Job& job);

}  // namespace limno
