#pragma once

#include <string>

#include "base/atomic_file.h"
#include "harness/samples/sample.h"
#include "suites/stream/pending_events.h"

namespace limno {

// A RowDump writes each committed row's times to a CSV file, under a name that is new in the folder.
class RowDump {
 public:
  RowDump(const std::string& folder, const Sample& stream);

  void add(const SentEvent& event, int64_t eventTime, int64_t ingestTime, int64_t commitTime);
  void finish();

 private:
  std::string stem_;
  AtomicFile file_;
};

}  // namespace limno
