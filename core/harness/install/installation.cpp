#include "harness/install/installation.h"

#include <algorithm>
#include <cctype>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/folder_lock.h"
#include "base/paths.h"
#include "base/programs.h"
#include "base/resources.h"
#include "harness/install/package_tools.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kWholeMark = "limno-installed";

// Returns the rest of each line that starts with the name in this resource file.
std::vector<std::string> pinsOf(std::string_view file, std::string_view name) {
  const std::string start = fmt::format("{} ", name);
  std::vector<std::string> found;
  for (std::string_view pins = resourceText(file); !pins.empty();) {
    if (const std::string_view line = takeLine(pins); line.starts_with(start))
      found.emplace_back(line.substr(start.size()));
  }
  return found;
}

// A Python environment only links to the system's interpreter, which an upgrade may take away.
bool holdsWholeInstallation(const std::string& folder) {
  const auto has = [&](const char* name) { return pathExists(joinPath(folder, name)); };
  return has(kWholeMark) && (!has("pyvenv.cfg") || has("bin/python"));
}

}  // namespace

std::string pinnedVersion(std::string_view name) {
  return pinsOf("engines/versions.txt", name).at(0);
}

std::vector<std::string> pinnedArtifacts(std::string_view part, const std::string& version) {
  const std::string minor = version.substr(0, version.find('.', version.find('.') + 1));
  const std::string major = version.substr(0, version.find('.'));
  std::vector<std::string> artifacts = pinsOf("engines/jars.txt", fmt::format("{}@{}", part, major));
  if (artifacts.empty()) artifacts = pinsOf("engines/jars.txt", part);
  for (std::string& artifact : artifacts)
    artifact = fmt::format(fmt::runtime(artifact), fmt::arg("minor", minor), fmt::arg("version", version),
                           fmt::arg("scala", major == "3" ? "2.12" : "2.13"));
  return artifacts;
}

std::string cacheFolder() {
  if (const std::string chosen = environmentVariable("LIMNO_CACHE"); !chosen.empty())
    return absolutePath(chosen);
#ifdef __APPLE__
  const std::string belowHome = "Library/Caches/Limno";
#else
  if (const std::string cache = environmentVariable("XDG_CACHE_HOME"); cache.starts_with('/'))
    return joinPath(cache, "limno");
  const std::string belowHome = ".cache/limno";
#endif
  const std::string home = environmentVariable("HOME");
  return home.empty() ? "" : absolutePath(joinPath(home, belowHome));
}

Installation::Installation(std::string_view engine, const std::string& version)
    : engine_(engine), version_(version.empty() ? pinnedVersion(engine) : version) {
  checkVersion(version_);
  if (const std::string cache = cacheFolder(); !cache.empty())
    folder_ = joinPath(cache, fmt::format("engines/{}-{}", engine_, version_));
}

std::string Installation::path(const std::string& name) const {
  return joinPath(folder_, name);
}

std::string Installation::pythonPackage(const std::string& name) const {
  const std::vector<std::string> names = namesInFolder(path("lib"));
  const auto python =
      std::ranges::find_if(names, [](const std::string& one) { return one.starts_with("py"); });
  return path(fmt::format("lib/{}/site-packages/{}", python == names.end() ? "" : *python, name));
}

bool Installation::isComplete() const {
  return !folder_.empty() && holdsWholeInstallation(folder_);
}

Readiness Installation::readiness(const std::string& installedAs) const {
  std::vector<std::string> others;
  const std::string all = parentFolder(folder_);
  for (const std::string& name : namesInFolder(all)) {
    if (name.starts_with(engine_ + "-") && isDigit(name[engine_.size() + 1]) &&
        joinPath(all, name) != folder_ && holdsWholeInstallation(joinPath(all, name)))
      others.push_back(name.substr(engine_.size() + 1));
  }
  const std::string also =
      others.empty() ? "" : phrase("; other installed versions: {}", joined(others, ", "));
  if (isComplete()) return {true, version_, phrase("installed in {}", folder_) + also};
  return {false, version_,
          phrase("not installed; run '{}'", command(installedAs.empty() ? engine_ : installedAs)) + also};
}

std::string Installation::command(const std::string& name) const {
  return "limno engines install " + name +
         (version_ == pinnedVersion(engine_) ? "" : " --version " + version_);
}

void Installation::make(const Job& job, const std::function<void(const std::string&)>& fill) const {
  if (folder_.empty()) throw InputError(phrase("HOME is not set: name a cache folder with LIMNO_CACHE"));
  makeFolders(parentFolder(folder_));  // Others may use these programs too.
  FolderLock lock(parentFolder(folder_));
  lock.acquire(job, phrase("Waiting for another installation"));
  if (isComplete()) return;
  removeTree(folder_);
  try {
    fill(folder_);
    writeFileAtomically(path(kWholeMark), "");
  } catch (...) {
    removeTree(folder_);
    throw;
  }
}

void Installation::makeWithPip(const Job& job) const {
  std::vector<std::string> requirements = pinsOf("engines/packages.txt", engine_);
  for (std::string& requirement : requirements)
    requirement = fmt::format(fmt::runtime(requirement), fmt::arg("version", version_));
  make(job, [&](const std::string& folder) { installWithPip(requirements, folder, job); });
}

void Installation::makeWithMaven(const Job& job) const {
  make(job, [&](const std::string& folder) {
    installWithMaven(pinnedArtifacts(engine_, version_), folder, job, MavenScope::WithDependencies);
  });
}

void checkVersion(const std::string& version) {
  const auto belongs = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.'; };
  if (version.empty() || !isDigit(version.front()) || !std::ranges::all_of(version, belongs))
    throw InputError(phrase("'{}' is no version, such as 1.5.5", excerpt(version)));
}

}  // namespace limno
