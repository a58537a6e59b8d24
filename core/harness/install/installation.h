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

enum class PipSources : uint8_t { Refused, Allowed };
enum class MavenScope : uint8_t { Alone, WithDependencies, Unpacked };

// These run the user's own tools, so that mirror settings hold. Each makes the folder, with programs in bin/
// and jars in jars/, or the contents of archives in unpacked/.
void installWithPip(const std::vector<std::string>& requirements, const std::string& folder, const Job& job,
                    PipSources sources = PipSources::Refused);
// Each artifact has the form group:artifact:version.
void installWithMaven(const std::vector<std::string>& artifacts, const std::string& folder, const Job& job,
                      MavenScope scope = MavenScope::Alone);
void installWithConda(const std::string& package, const std::string& version, const std::string& folder,
                      const Job& job);
// Returns the path of micromamba, mamba or conda, or an empty text if there is none.
std::string findConda();

}  // namespace limno
