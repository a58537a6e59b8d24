#include "run/changes_plan_reader.h"

#include <algorithm>

#include "generate/generators.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

constexpr TomlTable::Range kColumns{kFewestGeneratedColumns, kMostGeneratedColumns};

// As the files' own names become.
void readColumnNames(const TomlTable& table, std::string_view key, std::vector<std::string>& names) {
  table.read(key, names);
  for (std::string& name : names) {
    if (const std::string plain = plainSqlName(name); !plain.empty()) name = plain;
  }
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) table.fail(key, phrase("'{}' lists {} twice", key, name));
  }
}

void readCapture(const TomlTable& table, CaptureRecipe& capture) {
  constexpr TomlTable::Range kPercent{0, 100};
  table.read("cases", capture.cases, [](const std::string& name) {
    if (name != kWholeRows && name != kFewColumns)
      throw InputError(
          withSuggestion(phrase("unknown case '{}'", excerpt(name)), name, {kWholeRows, kFewColumns}));
  });
  table.read("rounds", capture.rounds, {1, kMostCaptureRounds});
  table.readPositive("changed", capture.changed, 100);
  table.read("inserted", capture.inserted, kPercent);
  table.read("deleted", capture.deleted, kPercent);
  table.read("hot", capture.hot, kPercent);
  if (capture.inserted + capture.deleted + capture.hot > 100)
    table.fail("", phrase("'inserted', 'deleted' and 'hot' are shares of the changed keys, so their sum must "
                          "be at most 100"));
  table.read("hot_changes", capture.hotChanges, {1, kMostHotChanges});
  table.read("lookups", capture.lookups, {0, kMostLookups});
  table.read("wide_columns", capture.wideColumns, kColumns);
  readColumnNames(table, "few_columns", capture.fewColumns);
}

}  // namespace

void readChangesPlan(const TomlTable& table, const std::string& /*planPath*/, Plan& plan) {
  ChangeRecipe& recipe = plan.changes;
  table.readScales("scales", plan.scales, kLargestGeneratedScale);
  readColumnNames(table, "key", recipe.key);
  table.read("columns", recipe.columns, kColumns);
  for (const auto& [key, percents] : {std::pair{"updates", &recipe.updates}, {"deletes", &recipe.deletes}}) {
    table.read(key, *percents, {1, 100});
    std::ranges::sort(*percents);
  }
  for (const TomlTable& capture :
       table.tables("cdc", {"cases", "rounds", "changed", "inserted", "deleted", "hot", "hot_changes",
                            "lookups", "wide_columns", "few_columns"}))
    readCapture(capture, recipe.capture);
}

}  // namespace limno
