#pragma once

#include <string>
#include <vector>

#include "search/ingest/import.h"
#include "support/files.h"
#include "support/graphs.h"

namespace limno {

// Imports a lone file by its path, and several by their folder. Also expects the very same graph and
// warnings, or the very same error, when the text is cut into tiny chunks. Messages name the files without
// their folder.
Imported importFiles(const Files& files, ImportOptions options = {});
std::string importError(const Files& files, const ImportOptions& options = {});

std::vector<std::string> nodesOf(const Files& files, const ImportOptions& options = {});
std::vector<std::string> warningsOf(const Imported& imported);

}  // namespace limno
