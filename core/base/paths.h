#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Paths are UTF-8 strings throughout, which keeps <filesystem> out of our headers.
namespace limno {

std::string joinPath(const std::string& folder, const std::string& name);
// Without "." and ".." parts or a final slash.
std::string absolutePath(const std::string& path);
// Absolute, and with the links resolved as far as the path exists.
std::string resolvedPath(const std::string& path);
std::string parentFolder(const std::string& path);
std::string fileName(const std::string& path);
// The file name up to its first dot: "dblp" for "data/dblp.xml.gz".
std::string baseName(const std::string& path);

bool pathExists(const std::string& path);
bool isFolder(const std::string& path);
// False unless both exist. It sees through links, and through case on a disk that ignores it.
bool isSameFile(const std::string& path, const std::string& other);
uint64_t fileBytes(const std::string& path);

// The names in a folder in byte order; none if there is no such folder.
std::vector<std::string> namesInFolder(const std::string& folder);

// Throws InputError if the folder can't be made.
void makeFolders(const std::string& folder);
// Likewise, but a folder that is new is open to its owner alone. Its parents get the usual permissions.
void makePrivateFolder(const std::string& folder);
// Throws InputError if the disk of this path, which need not exist yet, has less room than that.
void checkDiskRoom(const std::string& path, double bytes, const std::string& purpose);
void removeTree(const std::string& path) noexcept;

// A folder that is removed with this object.
class ScratchFolder {
 public:
  explicit ScratchFolder(std::string path) : path_(std::move(path)) {}
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { removeTree(path_); }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

// A new folder for this caller alone; by default among the system's temporary files.
std::string makeTemporaryFolder(const std::string& parent = {});

}  // namespace limno
