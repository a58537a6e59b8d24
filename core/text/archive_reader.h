#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/byte_stream.h"

struct archive;

namespace limno {

// Reads an archive front to back with libarchive, and never writes to disk. Throws InputError for faults.
class ArchiveReader {
 public:
  // Returns null unless the file is a zip archive or a tar archive, compressed or not.
  static std::unique_ptr<ArchiveReader> ofFile(const std::string& path);
  // Opens a bzip2, xz or zstd stream as an archive with one member.
  static std::unique_ptr<ArchiveReader> ofPackedStream(ByteStreamPointer source);

  struct Member {
    std::string name;
    uint64_t bytes;  // 0 where the archive doesn't say
  };

  // Skips folders and links. Returns nothing after the last member.
  std::optional<Member> nextMember();
  // Reads from the current member, and returns 0 at its end.
  size_t read(char* buffer, size_t size);
  // Returns how many bytes of the file on disk have been consumed.
  uint64_t position() const;
  // Returns whether reaching a member means unpacking all before it.
  bool isSequential() const { return source_ != nullptr; }

 private:
  explicit ArchiveReader(std::string name);
  void openOn(ByteStreamPointer source);
  [[noreturn]] void fail() const;

  std::string name_;
  ByteStreamPointer source_;  // null where libarchive reads the file itself
  std::vector<char> block_;
  std::exception_ptr sourceError_;  // can't be thrown through C
  uint64_t unpacked_ = 0;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace limno
