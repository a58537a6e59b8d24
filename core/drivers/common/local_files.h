#pragma once

#include <regex>

#include "capabilities/change_engine.h"

namespace limno {

// Lists the files below a folder of this machine, while a writer may be at work in it.
std::vector<StoredFile> filesBelow(const std::string& folder, const std::regex& metadataPaths);

}  // namespace limno
