#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/descriptor.h"

namespace limno {

// Says who may read a new file. A file that is replaced keeps its permissions.
enum class Readers : uint8_t { AsUsual, OwnerAlone };

// Writes a file so that readers see the old one or the whole new one. Without commit(), nothing changes. It
// makes missing folders, and removes the part files that killed writers have left in the folder. Throws
// InputError for a path that can't be written, and runtime_error if writing fails.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path, Readers readers = Readers::AsUsual);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();
  // Commits under this path, in the same folder. Returns false if it is taken; another can then be tried.
  bool commitAsNew(const std::string& path);
  // Commits files that belong together. A full disk is noticed before any of them is replaced.
  static void commitAll(std::initializer_list<AtomicFile*> files);

 private:
  void flush();
  void flushToDisk();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string partPath_;  // empty when writing straight to a device or pipe, and after commit()
  Descriptor descriptor_;
  std::string buffer_;
};

void writeFileAtomically(const std::string& path, std::string_view bytes, Readers readers = Readers::AsUsual);

}  // namespace limno
