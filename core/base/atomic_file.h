#pragma once

#include <string>
#include <string_view>

#include "base/descriptor.h"

namespace limno {

// Writes a file so that readers see the old one or the whole new one. Without commit(), nothing changes.
// Missing folders are made. Throws InputError for a path that can't be written, runtime_error if writing
// fails.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void flush();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string partPath_;  // empty when writing straight to a device or pipe, and after commit()
  Descriptor descriptor_;
  std::string buffer_;
};

void writeFileAtomically(const std::string& path, std::string_view bytes);

}  // namespace limno
