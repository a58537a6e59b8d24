#pragma once

#include <vector>

#include "capabilities/change_engine.h"

namespace limno {

// The functions of this file run in the host, and need the engine's sessions to be open.

struct ObservedRead {
  double seconds = 0;
  TableState state;
  bool followsCommit = false;  // It began after the write had returned.
  std::string error;
};

struct ReadersResult {
  double seconds = 0;                              // of the write
  std::vector<std::vector<ObservedRead>> readers;  // each with its reads in order
};

// Each reader scans the table again and again until the write has returned, and then once more.
ReadersResult writeBesideReaders(ChangeEngine& engine, WriteKind kind, int readers, const Job& job);

struct WritersResult {
  double allSeconds = 0;
  int conflicts = 0;  // Each led to another try.
};

// The writers take the batches in turn, and none waits for another.
WritersResult writeAtOnce(ChangeEngine& engine, int writers, size_t batches, const Job& job);

// Starts an update, and kills its writer as soon as a file of data, or of metadata, appears or grows. Where
// files show no such thing, it does so after `blindSeconds`. Returns false if the update was over by then.
bool killWrite(ChangeEngine& engine, bool awaitsCommit, double blindSeconds, const Job& job);

}  // namespace limno
