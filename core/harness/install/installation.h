#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "harness/driver.h"

namespace limno {

// An installation is one version of an engine in the user's cache folder.
class Installation {
 public:
  // An empty version means the pinned one. Throws InputError for a text that is not a version.
  Installation(std::string_view engine, const std::string& version);

  const std::string& version() const { return version_; }
  std::string path(const std::string& name) const;
  // Returns a path below site-packages in the installation's Python environment.
  std::string pythonPackage(const std::string& name) const;
  bool isComplete() const;
  // `installedAs` names the engine or ready set-up that brings this installation, if that has another name.
  Readiness readiness(const std::string& installedAs = {}) const;
  // Returns the command that installs this version of the named engine or ready set-up.
  std::string command(const std::string& name) const;
  // Calls `fill` to make the folder anew, unless the installation is complete. It counts as complete only
  // once `fill` has returned. The call waits for any other process that is installing.
  void make(const Job& job, const std::function<void(const std::string& folder)>& fill) const;
  // Makes it from the engine's lines in resources/engines/packages.txt.
  void makeWithPip(const Job& job) const;
  // Makes it from its lines in resources/engines/jars.txt, with all that those depend on.
  void makeWithMaven(const Job& job) const;

 private:
  std::string engine_;
  std::string version_;
  std::string folder_;
};

// Returns the version that resources/engines/versions.txt gives for the name.
std::string pinnedVersion(std::string_view name);
// Returns the Maven artifacts of one part of resources/engines/jars.txt, for that version of its engine.
std::vector<std::string> pinnedArtifacts(std::string_view part, const std::string& version);

// Throws InputError for a text that is not a version.
void checkVersion(const std::string& version);

// Returns an empty text if the environment names neither a cache folder nor a home folder.
std::string cacheFolder();

}  // namespace limno
