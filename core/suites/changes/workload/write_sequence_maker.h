#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "suites/changes/workload/sequence_draft.h"

namespace limno {

// WriteSequenceMaker draws the changes for the first rows of a source, writes them into a folder, and works
// out the table's expected state after each write. The same seed gives the same sequences.
class WriteSequenceMaker {
 public:
  WriteSequenceMaker(const KeyedRows& source, uint32_t rows, DraftSettings settings)
      : source_(source), rows_(rows), settings_(std::move(settings)) {}

  // Returns a sequence for each update and delete, all from one insert, or else that insert alone.
  std::vector<WriteSequence> bulk() const;
  WriteSequence captureOfRows() const;
  WriteSequence captureOfColumns() const;
  // Returns a sequence for each scenario that the plan asks for.
  std::vector<WriteSequence> scenarios() const;
  // This sequence warms an engine up with each kind of write. Updates of a few columns need their own table.
  WriteSequence warmupSequence() const;
  WriteSequence warmupOfColumns() const;

  // Throws InputError if a round would be too large to hold.
  void checkSize() const;
  // Returns the columns that captureOfColumns() changes. Throws InputError if they can't be updated.
  std::vector<std::string> fewColumns() const;

 private:
  uint32_t newKeysIn(int rounds) const;
  void addRounds(SequenceDraft& draft, int rounds, const char* group) const;

  const KeyedRows& source_;
  uint32_t rows_;
  DraftSettings settings_;
};

}  // namespace limno
