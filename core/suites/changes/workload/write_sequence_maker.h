#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "suites/changes/keys.h"
#include "suites/changes/workload/keyed_rows.h"
#include "suites/changes/workload/write_sequence.h"

namespace limno {

// Draws the changes for the first rows of a source, writes them into a folder, and works out each state that
// must follow. The same seed gives the same.
class WriteSequenceMaker {
 public:
  struct Settings {
    const ChangesConfig& config;
    std::vector<std::string> fixedColumns;  // that no update changes, beside the key
    uint64_t seed;
    std::string folder;
    const Job& job;
  };

  WriteSequenceMaker(const KeyedRows& source, uint32_t rows, Settings settings)
      : source_(source), rows_(rows), settings_(std::move(settings)) {}

  // One for each update and delete, all from the same insert; with neither, that insert alone.
  std::vector<WriteSequence> bulk() const;
  WriteSequence captureOfRows() const;
  WriteSequence captureOfColumns() const;
  // Each kind of write once, to warm an engine up. Updates of a few columns need a table of their own.
  WriteSequence rehearsal() const;
  WriteSequence rehearsalOfColumns() const;

  // Throws InputError if a round would be too large to hold.
  void checkSize() const;
  // Those that captureOfColumns() changes. Throws InputError.
  std::vector<std::string> fewColumns() const;

 private:
  class Draft;

  std::vector<std::string> changeableColumns() const;

  const KeyedRows& source_;
  uint32_t rows_;
  Settings settings_;
};

}  // namespace limno
