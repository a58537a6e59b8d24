#pragma once

#include <string>
#include <vector>

namespace limno {

// Writes one of our scripts into the folder, with those modules and the one that all share, and gives its
// command.
std::vector<std::string> pythonWorker(const std::string& python, const std::string& script,
                                      const std::string& folder, std::vector<std::string> modules = {});

}  // namespace limno
