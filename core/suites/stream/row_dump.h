#pragma once

#include <string>

#include "base/atomic_file.h"
#include "harness/samples/sample.h"
#include "suites/stream/pending_events.h"

namespace limno {

// Each committed row's times, as a CSV file of a name that nothing in the folder has.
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
