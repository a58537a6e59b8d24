#pragma once

#include "suites/sql/table_preview.h"
#include "workspace/dataset.h"
#include "workspace/workspace.h"

namespace limno {

// Returns the folder in or beside these absolute paths that holds queries, or an empty text.
std::string findQueryFolder(const std::vector<std::string>& paths);
// Returns the ready set-ups whose engines are installed and start within seconds.
std::vector<Setup> quickInstalledSetups();

// Returns a `sql` plan for files and folders that hold tables, queries or both. The queries may lie in a
// subfolder, and the tables in a subfolder `data` or `tables`. Its set-ups are the engines that start quickly
// and are installed.
Plan planForPaths(const std::vector<std::string>& paths, const Job& job);

// Returns such a plan for a dataset. Its queries are those beside its files, or else a folder in the
// workspace, which need not exist yet.
Plan planForDataset(const DatasetInfo& dataset, const Workspace& workspace);

// Returns the plan as TOML with comments, and with its paths relative to the folder.
std::string draftOf(const Plan& plan, const TablePreviews& previews, const std::string& folder);

}  // namespace limno
