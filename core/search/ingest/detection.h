#pragma once

#include <string>
#include <vector>

#include "search/ingest/format.h"

namespace limno {

// A Part holds the input files of one format.
struct Part {
  const Format* format;
  std::vector<InputFile> files;
};

struct SkippedFile {
  std::string name;
  std::string reason;
};

struct Detection {
  std::vector<Part> parts;  // never empty
  std::vector<SkippedFile> skipped;

  std::string formatName() const;
};

// Sorts files, and those in folders, into formats by their content, or takes them to be of `format` if that
// is given. Throws InputError if a file named outright is no data, or if there is no data at all.
Detection detectInput(const std::vector<std::string>& paths, const std::string& format, const Job& job);

// Returns a stamp that changes when a file at or below these paths is changed, added or removed.
std::string stampOfFiles(const std::vector<std::string>& paths);

}  // namespace limno
