#pragma once

#include <string>
#include <vector>

#include "harness/driver.h"

namespace limno {

// Returns the `java` in JAVA_HOME if that is set, or else the one on the PATH. It is empty if there is none.
std::string findJava();

// Reads the major version from the runtime's `release` file, and so starts nothing. Not every runtime has
// one.
std::optional<uint64_t> javaVersionOf(const std::string& java);

struct JavaVersions {
  uint64_t oldest = 17;
  uint64_t newest = 21;
};

// Returns an empty text unless Java is missing, or is known to be of another version.
std::string whyNoJava(JavaVersions fitting);
// Returns `readiness` unchanged, unless the engine is ready and there is no fitting Java.
Readiness withJava(const Readiness& readiness, JavaVersions fitting = {});

// Returns four fifths of the set-up's memory as a value for -Xmx. The rest is for the JVM itself.
std::string javaHeapSize(const Setup& setup);

std::vector<std::string> jarsIn(const std::string& folder);

// Compiles the named classes of resources/engines/stream, and returns the path of their jar in the folder.
std::string buildStreamJob(const std::vector<std::string>& classes, const std::vector<std::string>& jars,
                           const std::string& folder, const Job& job);

}  // namespace limno
