#include "workspace/workspace.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/programs.h"

namespace limno {
namespace {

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
  if (home.empty())
    throw InputError(phrase("HOME is not set: name a workspace with --workspace or LIMNO_WORKSPACE"));
  return joinPath(home, belowHome);
}

}  // namespace

Workspace::Workspace(const std::string& path) : root_(absolutePath(path.empty() ? usualRoot() : path)) {
  if (pathExists(root_) && !isFolder(root_))
    throw InputError({root_}, phrase("is a file, but a workspace is a folder"));
}

std::string Workspace::path(const std::string& name) const {
  return joinPath(root_, name);
}

}  // namespace limno
