#pragma once

#include "base/random.h"
#include "suites/changes/keys.h"
#include "suites/changes/workload/expected_table.h"

namespace limno {

struct DraftSettings {
  const ChangesConfig& config;
  std::vector<std::string> fixedColumns;  // that no update changes, beside the key
  uint64_t seed;
  std::string folder;
  const Job& job;
  ReadColumns readColumns;
};

// Rounds up, so that any share above 0 is at least one.
uint32_t percentOf(size_t count, double percent);
std::vector<std::string> changeableColumns(const StagedTable& source, const DraftSettings& settings);

// A SequenceDraft is a write sequence that is still being drawn. Each function adds one write, and returns it
// to be named.
class SequenceDraft {
 public:
  struct Start {
    std::string name;       // of its files, and of its random draws
    uint32_t heldBack = 0;  // The last rows are left out of the insert, and later come as new keys.
    std::vector<std::string> partial;
    SequenceUse use = SequenceUse::Plain;
  };

  // Starts with an insert of the source's first rows. The settings must outlive the draft.
  SequenceDraft(const KeyedRows& source, uint32_t rows, const DraftSettings& settings, Start start);
  // Returns a copy that continues from here with random draws of its own.
  SequenceDraft branch(std::string name) const;

  Write& update(size_t percent);
  Write& remove(size_t percent);
  // Adds a round of change capture.
  Write& capture();
  // Each writer gets `rounds` batches of updates. In a round, a tenth of their keys are the same.
  Write& contend(int writers, int rounds);
  // Adds a write that takes no batch.
  Write& command(WriteKind kind);
  // Draws the reads that follow the last write.
  void addReads();

  WriteSequence sequence;

 private:
  bool isPartial() const { return !sequence.shape.partial.empty(); }
  uint32_t keysARound() const { return percentOf(rows_, settings_.config.capture.changed); }
  uint32_t anyRow() { return static_cast<uint32_t>(random_.below(rows_)); }
  void drawHotKeys();
  uint32_t takeAny(std::vector<uint32_t>& rows);
  void upsert(uint32_t row, uint32_t valuesFrom);
  size_t removeSome(uint32_t count, bool afterUpdates);
  std::vector<uint32_t> insertSome(uint32_t count);
  void drawRound(const CaptureConfig& config, uint32_t keys);
  StagedTable stageBatch(bool shuffles);
  Write& finish(WriteKind kind);

  const DraftSettings& settings_;
  uint32_t rows_;
  std::string name_;
  Random random_{settings_.seed, name_};
  ExpectedTable expected_;
  std::vector<std::string> columns_;  // of the next file; none for all
  std::vector<uint32_t> live_;        // excludes the hot rows
  std::vector<uint32_t> hot_;
  std::vector<uint32_t> gone_;
  uint32_t nextNew_;
  std::vector<RowChange> batch_;
  int files_ = 0;
};

}  // namespace limno
