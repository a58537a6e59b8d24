#pragma once

#include <string>
#include <vector>

namespace limno {

// Writes one of our scripts into the folder, with the module that they share, and gives its command.
std::vector<std::string> pythonWorker(const std::string& python, const std::string& script,
                                      const std::string& folder);

}  // namespace limno
