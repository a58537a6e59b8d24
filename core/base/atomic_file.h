#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/descriptor.h"

namespace limno {

// Who may read a file that is new. One that is replaced keeps its permissions.
enum class Readers : uint8_t { AsUsual, OwnerAlone };

// Writes a file so that readers see the old one or the whole new one. Without commit(), nothing changes.
// Missing folders are made, and what a killed writer has left in the folder is removed. Throws InputError for
// a path that can't be written, runtime_error if writing fails.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path, Readers readers = Readers::AsUsual);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();
  // Gives the file this name in its folder, unless something has that name. After false, another can be
  // tried.
  bool commitAsNew(const std::string& path);
  // For files that belong together: if the disk is full, that shows before any of them is replaced.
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
