#include "suites/sql/plan_draft.h"

#include <algorithm>

#include "base/paths.h"
#include "base/resources.h"
#include "base/units.h"
#include "suites/sql/keys.h"
#include "suites/sql/query_folder.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/toml_string.h"

namespace limno {
namespace {

bool holdsTables(const std::string& path, const Job& job) {
  try {
    std::vector<std::string> ignored;
    return !findTables({path}, {}, ignored, job).empty();
  } catch (const InputError&) {
    return false;
  }
}

std::string listOf(const std::vector<std::string>& texts) {
  std::vector<std::string> items;
  std::ranges::transform(texts, std::back_inserter(items), tomlString);
  return "[" + joined(items, ", ") + "]";
}

// A line end or a control character would end the comment, or be no TOML.
std::string comment(const std::string& text) {
  return "# " + printable(singleLine(text)) + "\n";
}

std::string entryFor(const TablePreview& preview) {
  const StagedTable& table = preview.table;
  std::string text = "\n";
  if (!preview.error.empty()) {
    text += comment("This table can't be read yet: " + preview.error);
    return text + fmt::format("[[table]]\nname = {}\n", tomlString(preview.source.name));
  }
  if (!table.origins.empty())
    text += comment(fmt::format("{} has {} rows.", table.name, formatCount(table.rowsInFiles)));
  for (const std::string& warning : preview.warnings) text += comment("Warning: " + warning);
  text += comment("[[table]]") + comment("name = " + tomlString(table.name));
  if (table.origins.empty()) return text;
  text += comment("key = " + listOf(table.key) +
                  (table.key.empty() ? "  # the columns that tell its rows apart, if any" : ""));
  if (table.isParquet()) return text;
  text += comment("columns = [");
  for (const ColumnOrigin& column : table.origins)
    text += fmt::format("#   {},\n", tomlString(column.name + " " + column.type));
  return text + comment("]");
}

}  // namespace

std::string findQueryFolder(const std::vector<std::string>& paths) {
  std::vector<std::string> candidates = paths;
  for (const std::string& path : paths) {
    candidates.push_back(joinPath(path, "queries"));
    for (const std::string& name : namesInFolder(path)) candidates.push_back(joinPath(path, name));
    candidates.push_back(joinPath(parentFolder(path), "queries"));
  }
  const auto found = std::ranges::find_if(candidates, [](const std::string& path) {
    return isFolder(path) && !fileName(path).starts_with('.') && holdsQueries(path);
  });
  return found == candidates.end() ? "" : *found;
}

std::vector<Setup> quickInstalledSetups() {
  std::vector<Setup> setups = readySetupsFor(kSqlSuite);
  std::erase_if(setups, [](const Setup& setup) {
    const Driver& driver = driverOf(setup);
    return setup.has("format") || driver.secondsToLoad > Driver().secondsToLoad ||
           !driver.readiness(setup).ready;
  });
  // A first run should be over soon.
  constexpr size_t kMostAtFirst = 3;
  setups.resize(std::min(setups.size(), kMostAtFirst));
  return setups;
}

Plan planForPaths(const std::vector<std::string>& paths, const Job& job) {
  Plan plan = emptyPlan(kSqlSuite);
  std::vector<std::string> absolute;
  std::ranges::transform(paths, std::back_inserter(absolute), absolutePath);
  const std::string& queries = plan.config<SqlConfig>().queryFolder = findQueryFolder(absolute);
  for (std::string path : absolute) {
    if (path == queries && absolute.size() > 1 && !holdsTables(path, job)) continue;
    for (const char* name : {"data", "tables"}) {
      if (isFolder(joinPath(path, name))) path = joinPath(path, name);
    }
    plan.data.sources.push_back(path);
  }
  plan.setups = quickInstalledSetups();
  return plan;
}

Plan planForDataset(const DatasetInfo& dataset, const Workspace& workspace) {
  Plan plan = emptyPlan(kSqlSuite);
  plan.name = plan.data.dataset = dataset.name;
  plan.setups = quickInstalledSetups();
  const std::string own = joinPath(workspace.path(kSqlFolder), dataset.name);
  const std::string beside = isFolder(own) ? "" : findQueryFolder(dataset.source.paths);
  plan.config<SqlConfig>().queryFolder = beside.empty() ? own : beside;
  return plan;
}

std::string draftOf(const Plan& plan, const TablePreviews& previews, const std::string& folder) {
  const auto relative = [&](const std::string& path) {
    return path == folder ? "." : path.starts_with(folder + "/") ? path.substr(folder.size() + 1) : path;
  };
  std::vector<std::string> sources;
  std::ranges::transform(plan.data.sources, std::back_inserter(sources), relative);
  const std::string& queries = plan.config<SqlConfig>().queryFolder;
  std::string text =
      fmt::format(fmt::runtime(resourceText("plan-draft.txt")), fmt::arg("source", listOf(sources)),
                  fmt::arg("engines", listOf(namesOf(plan.setups))),
                  fmt::arg("queries", tomlString(queries.empty() ? "queries" : relative(queries))));
  for (const std::string& warning : previews.warnings) text += comment("Warning: " + warning);
  for (const TablePreview& preview : previews.tables) text += entryFor(preview);
  return text;
}

}  // namespace limno
