#include "base/atomic_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <tuple>

#include "base/error.h"
#include "base/paths.h"

namespace limno {
namespace {

namespace fs = std::filesystem;

constexpr size_t kBufferBytes = size_t{1} << 20U;
constexpr std::string_view kPartStart = ".limno-";
constexpr std::string_view kPartEnd = ".part";

bool isStillAt(const Descriptor& file, const std::string& path) {
  struct stat opened{};
  struct stat named{};
  return fstat(file.number(), &opened) == 0 && lstat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

// A writer keeps its part file locked, so one that can be locked was left by a killed process.
void removeAbandonedParts(const std::string& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!name.starts_with(kPartStart) || !name.ends_with(kPartEnd)) continue;
    const std::string path = entry->path().string();
    const Descriptor part(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    if (part.isOpen() && flock(part.number(), LOCK_EX | LOCK_NB) == 0 && isStillAt(part, path))
      unlink(path.c_str());
  }
}

// On failure, the returned descriptor is not open and errno is set.
std::pair<Descriptor, std::string> makeLockedPart(const std::string& folder, mode_t mode) {
  static std::atomic<unsigned> serial = 0;
  while (true) {
    std::string path = joinPath(folder, fmt::format("{}{}-{}{}", kPartStart, getpid(), serial++, kPartEnd));
    Descriptor part(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!part.isOpen() && errno != EEXIST) return {};
    if (!part.isOpen()) continue;
    flock(part.number(), LOCK_EX);
    // Another writer may have removed the file as abandoned before we locked it.
    if (isStillAt(part, path)) return {std::move(part), std::move(path)};
  }
}

// The part file starts out private, so it stays safe if the file system refuses these changes.
void takePermissions(const Descriptor& part, const struct stat& replaced) {
  const bool keepsGroup = fchown(part.number(), replaced.st_uid, replaced.st_gid) == 0 ||
                          fchown(part.number(), static_cast<uid_t>(-1), replaced.st_gid) == 0;
  // Another group must not inherit the old one's rights.
  fchmod(part.number(), replaced.st_mode & (S_IRWXU | S_IRWXO | (keepsGroup ? S_IRWXG : 0)));
}

bool reachesTheDisk(const Descriptor& file) {
#ifdef F_FULLFSYNC
  if (fcntl(file.number(), F_FULLFSYNC) == 0) return true;  // on macOS, fsync stops at the drive's cache
#endif
  return fsync(file.number()) == 0;
}

}  // namespace

AtomicFile::AtomicFile(std::string path, Readers readers) : path_(std::move(path)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_, ignored);
  if (fs::is_directory(status)) throw InputError({path_}, phrase("is a folder, but a file name is needed"));
  if (fs::is_other(status)) {
    // A rename would replace /dev/null or a pipe with a plain file.
    descriptor_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    if (fs::exists(status)) path_ = fs::canonical(path_).string();  // write through a link, not over it
    const std::string folder = parentFolder(absolutePath(path_));
    makeFolders(folder);
    removeAbandonedParts(folder);
    struct stat replaced{};
    const bool replaces = stat(path_.c_str(), &replaced) == 0;
    std::tie(descriptor_, partPath_) =
        makeLockedPart(folder, replaces || readers == Readers::OwnerAlone ? 0600 : 0666);
    if (replaces && descriptor_.isOpen()) takePermissions(descriptor_, replaced);
  }
  if (descriptor_.isOpen()) return;
  if (errno == ENOSPC || errno == EDQUOT) fail();
  throw InputError({path_}, phrase("can't be written: {}", lastSystemError()));
}

AtomicFile::~AtomicFile() {
  if (!partPath_.empty()) unlink(partPath_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > kBufferBytes) flush();
  if (bytes.size() <= kBufferBytes) {
    buffer_ += bytes;
  } else if (!descriptor_.writeAll(bytes)) {
    fail();
  }
}

void AtomicFile::commit() {
  flushToDisk();
  if (partPath_.empty()) return;
  if (std::rename(partPath_.c_str(), path_.c_str()) != 0) fail();
  const Descriptor folder(open(parentFolder(partPath_).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.isOpen()) fsync(folder.number());
  partPath_.clear();
  descriptor_ = Descriptor();  // Its lock would otherwise stay on the finished file.
}

bool AtomicFile::commitAsNew(const std::string& path) {
  flushToDisk();
  if (link(partPath_.c_str(), path.c_str()) == 0) return true;
  if (errno == EEXIST || pathExists(path)) return false;
  // Some file systems have no hard links, so the file is renamed instead.
  path_ = path;
  commit();
  return true;
}

void AtomicFile::commitAll(std::initializer_list<AtomicFile*> files) {
  for (AtomicFile* file : files) file->flushToDisk();
  for (AtomicFile* file : files) file->commit();
}

void AtomicFile::flushToDisk() {
  flush();
  if (!partPath_.empty() && !reachesTheDisk(descriptor_)) fail();
}

void AtomicFile::flush() {
  if (!descriptor_.writeAll(buffer_)) fail();
  buffer_.clear();
}

void AtomicFile::fail() const {
  throw std::runtime_error(path_ + ": " + phrase("can't be written: {}", lastSystemError()));
}

void writeFileAtomically(const std::string& path, std::string_view bytes, Readers readers) {
  AtomicFile file(path, readers);
  file.write(bytes);
  file.commit();
}

}  // namespace limno
