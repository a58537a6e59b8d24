#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Paths are UTF-8 strings throughout, which keeps <filesystem> out of our headers.
namespace limno {

std::string joinPath(const std::string& folder, const std::string& name);
// The result has no "." or ".." parts and no final slash.
std::string absolutePath(const std::string& path);
// Returns the absolute path, with links resolved as far as the path exists.
std::string resolvedPath(const std::string& path);
std::string parentFolder(const std::string& path);
std::string fileName(const std::string& path);
// Returns the file name up to its first dot: "dblp" for "data/dblp.xml.gz".
std::string baseName(const std::string& path);

bool pathExists(const std::string& path);
bool isFolder(const std::string& path);
// Returns false unless both exist. It follows links, and ignores case on a disk that does.
bool isSameFile(const std::string& path, const std::string& other);
uint64_t fileBytes(const std::string& path);

// Returns the names in byte order, or none if there is no such folder.
std::vector<std::string> namesInFolder(const std::string& folder);

// Throws InputError if the folder can't be made.
void makeFolders(const std::string& folder);
// Works like makeFolders(), but a new folder is open to its owner alone. Parents get the usual permissions.
void makePrivateFolder(const std::string& folder);
// Throws InputError if the disk of this path, which need not exist yet, has fewer than `bytes` free.
void checkDiskRoom(const std::string& path, double bytes, const std::string& purpose);
void removeTree(const std::string& path) noexcept;

// Removes the folder and all that it holds when this object is destroyed.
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

// Makes a private folder with a unique name, by default among the system's temporary files.
std::string makeTemporaryFolder(const std::string& parent = {});

}  // namespace limno
