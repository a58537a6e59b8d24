#include "workspace/workspace.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/programs.h"

namespace limno {
namespace {

// Returns an empty text if no variable names a workspace or a home.
std::string usualRoot() {
  if (std::string chosen = environmentVariable("LIMNO_WORKSPACE"); !chosen.empty()) return chosen;
#ifdef __APPLE__
  const std::string belowHome = "Library/Application Support/Limno";
#else
  if (const std::string data = environmentVariable("XDG_DATA_HOME"); data.starts_with('/'))
    return joinPath(data, "limno");
  const std::string belowHome = ".local/share/limno";
#endif
  const std::string home = environmentVariable("HOME");
  return home.empty() ? "" : joinPath(home, belowHome);
}

}  // namespace

Workspace::Workspace(const std::string& path) : root_(absolutePath(path.empty() ? usualRoot() : path)) {
  if (path.empty() && usualRoot().empty())
    throw InputError(phrase("HOME is not set: name a workspace with --workspace or LIMNO_WORKSPACE"));
  if (pathExists(root_) && !isFolder(root_))
    throw InputError({root_}, phrase("is a file, but a workspace is a folder"));
}

std::optional<Workspace> Workspace::ifAny(const std::string& path) {
  return path.empty() && usualRoot().empty() ? std::nullopt : std::optional(Workspace(path));
}

void Workspace::create(const std::string& folder) const {
  makePrivateFolder(root_);
  if (!folder.empty()) makePrivateFolder(path(folder));
}

std::string Workspace::path(const std::string& name) const {
  return joinPath(root_, name);
}

}  // namespace limno
