#include "suites/changes/keys.h"

#include <algorithm>

#include "tables/sql_names.h"
#include "text/toml_table.h"

namespace limno {
namespace {

// Normalizes the names in the same way as the column names in the user's files.
void makePlain(const TomlTable& table, std::string_view key, std::vector<std::string>& names) {
  for (std::string& name : names) {
    if (const std::string plain = plainSqlName(name); !plain.empty()) name = plain;
  }
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) table.fail(key, phrase("'{}' lists {} twice", key, name));
  }
}

}  // namespace

void settleKeyColumns(const TomlTable& table, Plan& plan) {
  if (table.oneOf({"source", "dataset"}) != "dataset" && table.has("dataset_table"))
    table.fail("dataset_table", phrase("'{}' goes with '{}' only", "dataset_table", "dataset"));
  makePlain(table, "key", plan.config<ChangesConfig>().key);
}

void settleCapture(const TomlTable& table, Plan& plan) {
  CaptureConfig& capture = plan.config<ChangesConfig>().capture;
  if (capture.inserted + capture.deleted + capture.hot > 100)
    table.fail("", phrase("'inserted', 'deleted' and 'hot' are shares of the changed keys, so their sum must "
                          "be at most 100"));
  makePlain(table, "few_columns", capture.fewColumns);
}

}  // namespace limno
