#pragma once

#include <string>
#include <vector>

#include "harness/driver.h"

namespace limno {

// That of JAVA_HOME, or else of the PATH; empty if there is none.
std::string findJava();

// The same, unless it is ready but for Java.
Readiness withJava(Readiness readiness);

// A quarter of the machine's memory, within what suits one JVM.
std::string javaHeapSize();

// The jars of a folder.
std::vector<std::string> jarsIn(const std::string& folder);

// Compiles the named classes of resources/engines/stream, and gives the path of their jar in the folder.
std::string buildStreamJob(const std::vector<std::string>& classes, const std::vector<std::string>& jars,
                           const std::string& folder, const Job& job);

}  // namespace limno
