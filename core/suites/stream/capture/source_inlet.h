#pragma once

#include <vector>

#include "capabilities/source_database.h"
#include "suites/stream/transport.h"

namespace limno {

// This inlet applies each message to the source database as a transaction, from whose log it travels on.
class SourceInlet : public Inlet {
 public:
  // The source and the job must outlive the inlet.
  SourceInlet(SourceDatabase& source, const Job& job, Listener delivered)
      : source_(source), job_(job), delivered_(std::move(delivered)) {}

  bool send(int partition, std::string_view key, std::string_view value, int64_t tag) override;
  void poll() override;
  bool isIdle() const override { return tags_.empty(); }

 private:
  SourceDatabase& source_;
  const Job& job_;
  Listener delivered_;
  uint64_t position_ = 0;
  std::string messages_;
  std::vector<int64_t> tags_;
};

}  // namespace limno
