#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "harness/driver.h"

namespace limno {

// One version of an engine in the user's cache folder.
class Installation {
 public:
  // With no version, the pinned one. Throws InputError for a text that is no version.
  Installation(std::string_view engine, const std::string& version);

  const std::string& version() const { return version_; }
  std::string path(const std::string& name) const;
  // A path below the packages of its Python environment.
  std::string pythonPackage(const std::string& name) const;
  bool isWhole() const;
  Readiness readiness() const;
  // That installs this version of the named engine or ready set-up.
  std::string command(const std::string& name) const;
  // Unless it is whole, has `fill` make the folder anew. It counts as installed only once that has returned.
  // Waits for another process that is installing.
  void make(const Job& job, const std::function<void(const std::string& folder)>& fill) const;

 private:
  std::string engine_;
  std::string version_;
  std::string folder_;
};

// From resources/engines/versions.txt.
std::string pinnedVersion(std::string_view name);
// One part of resources/engines/jars.txt, for that version of its engine.
std::vector<std::string> pinnedArtifacts(std::string_view part, const std::string& version);

// Throws InputError for a text that is no version.
void checkVersion(const std::string& version);

// Empty if there is no home.
std::string cacheFolder();

enum class PipSources : uint8_t { Refused, Allowed };
enum class MavenScope : uint8_t { Alone, WithDependencies };

// These run the user's own tools, so that mirror settings hold. Each makes the folder, with programs in bin/
// and jars in jars/.
void installWithPip(const std::vector<std::string>& requirements, const std::string& folder, const Job& job,
                    PipSources sources = PipSources::Refused);
// Each is group:artifact:version.
void installWithMaven(const std::vector<std::string>& artifacts, const std::string& folder, const Job& job,
                      MavenScope scope = MavenScope::Alone);
void installWithConda(const std::string& package, const std::string& version, const std::string& folder,
                      const Job& job);
// micromamba, mamba or conda; empty if there is none.
std::string findConda();

}  // namespace limno
