#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

#include "harness/samples/run_record.h"
#include "workspace/workspace.h"

// A run file holds one run as JSON, to keep beside code or to carry to another machine.
namespace limno {

nlohmann::ordered_json recordToJson(const RunRecord& record);

// Writes the run with its secrets hidden by shareable().
void writeRunFile(const RecordedRun& recorded, const std::string& path);
// Looks only at the start of the file.
bool isRunFile(const std::string& path);
// Throws InputError for any other kind of file.
RecordedRun readRunFile(const std::string& path);

// Adds all of the files to the history, or none if one is unreadable. Returns their ids in the history; a run
// that is there already is not added again.
std::vector<int64_t> importRunFiles(const Workspace& workspace, const std::vector<std::string>& paths);

// The reference is an id, a label or "latest" in the history or, failing those, the path of a run file.
RecordedRun loadRunOrFile(const Workspace& workspace, const std::string& reference);

}  // namespace limno
