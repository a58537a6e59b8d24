#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "text/byte_stream.h"

namespace limno {

// A file on disk or a member of an archive.
struct InputFile {
  std::string path;  // a member's goes on from its archive's
  std::string head;  // the start of its text
  uint64_t bytes = 0;
  // Its bytes, unpacked. Of one archive, only one member may be open at a time.
  std::function<ByteStreamPointer()> open;

  // In lower case, without the ending of its packing: "ratings.csv" for "Ratings.csv.gz".
  std::string plainName() const;
  bool hasEnding(std::initializer_list<std::string_view> endings) const;  // in that name
  // Its name without that ending and the one before: "title.basics" for "title.basics.tsv.gz".
  std::string stem() const;
  bool headIsWhole() const;
};

InputFile fileOnDisk(const std::string& path);
InputFile fileInMemory(const std::string& path, std::string bytes);

// The members of a zip or tar archive, in its own order; false if the file is neither.
bool listArchive(const std::string& path, std::vector<InputFile>& members, const Job& job);

}  // namespace limno
