#include "base/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/error.h"
#include "base/units.h"

namespace limno {

namespace fs = std::filesystem;

std::string joinPath(const std::string& folder, const std::string& name) {
  return (fs::path(folder) / name).string();
}

std::string absolutePath(const std::string& path) {
  const fs::path whole = fs::absolute(path.empty() ? "." : path).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).string();
}

std::string resolvedPath(const std::string& path) {
  std::error_code error;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(path), error);
  return absolutePath(error ? path : resolved.string());
}

std::string parentFolder(const std::string& path) {
  return fs::path(path).parent_path().string();
}

std::string fileName(const std::string& path) {
  return fs::path(absolutePath(path)).filename().string();
}

std::string baseName(const std::string& path) {
  const std::string name = fileName(path);
  return name.substr(0, name.find('.', 1));
}

bool pathExists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool isFolder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isSameFile(const std::string& path, const std::string& other) {
  std::error_code ignored;
  return fs::equivalent(path, other, ignored);
}

uint64_t fileBytes(const std::string& path) {
  std::error_code error;
  const uint64_t bytes = fs::file_size(path, error);
  return error ? 0 : bytes;
}

std::vector<std::string> namesInFolder(const std::string& folder) {
  std::vector<std::string> names;
  if (!isFolder(folder)) return names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    names.push_back(entry.path().filename().string());
  }
  if (error) throw InputError({folder}, phrase("can't be read: {}", error.message()));
  std::ranges::sort(names);
  return names;
}

void makeFolders(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError({folder}, phrase("the folder can't be made: {}", error.message()));
}

void makePrivateFolder(const std::string& folder) {
  makeFolders(parentFolder(absolutePath(folder)));
  if (mkdir(folder.c_str(), S_IRWXU) != 0) makeFolders(folder);  // This throws unless it exists.
}

void checkDiskRoom(const std::string& path, double bytes, const std::string& purpose) {
  std::string existing = absolutePath(path);
  while (!pathExists(existing)) existing = parentFolder(existing);
  std::error_code error;
  if (fs::is_other(existing, error)) return;  // A pipe or a device keeps nothing.
  const auto free = static_cast<double>(fs::space(existing, error).available);
  if (!error && bytes > free) {
    throw InputError(phrase("{} would take about {}, but the disk of {} has {} free", purpose,
                            formatBytes(bytes), existing, formatBytes(free)));
  }
}

void removeTree(const std::string& path) noexcept {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

std::string makeTemporaryFolder(const std::string& parent) {
  std::string pattern =
      ((parent.empty() ? fs::temp_directory_path() : fs::path(parent)) / "limno-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error(pattern + ": " + phrase("the folder can't be made: {}", lastSystemError()));
  }
  return pattern;
}

}  // namespace limno
