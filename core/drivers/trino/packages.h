#pragma once

#include "harness/install/installation.h"

namespace limno {

// This class installs and finds the private server that a set-up needs. Trino's makers publish its core and
// the Iceberg plugin on Maven. conda-forge has an older version with all plugins, among them Delta's, Hudi's
// and the one that reads a path without a scheme.
class TrinoPackages {
 public:
  explicit TrinoPackages(const Setup& setup);

  Readiness readiness() const;
  void install(const Job& job) const;

  // The newer server has file systems of its own, and the older one Hadoop's.
  bool isFromMaven() const;
  std::string java() const;
  std::string home() const;
  // Returns the files of a plugin, such as "iceberg".
  std::vector<std::string> filesOfPlugin(const std::string& name) const;

 private:
  std::string installedAs_;
  Installation server_;
  Installation java_{"trino-java", ""};
  Installation sqlite_{"trino-sqlite", ""};
};

}  // namespace limno
