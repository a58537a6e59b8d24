#pragma once

#include <memory>
#include <optional>

#include "capabilities/source_database.h"
#include "suites/stream/kafka/topics.h"
#include "suites/stream/stream_pass.h"

namespace limno {

// A StreamRoute is all that lies between Limno and a job during one stream: topics, a source database with
// Debezium, or that database alone. Its failures are not the job's, and throw std::runtime_error.
class StreamRoute {
 public:
  explicit StreamRoute(const StreamPass& pass);
  StreamRoute(const StreamRoute&) = delete;
  StreamRoute& operator=(const StreamRoute&) = delete;
  ~StreamRoute();

  const StreamTask& task() const { return task_; }
  // Call this once, before the first message. The route must outlive the inlet and the outlet.
  void startCapture();
  std::unique_ptr<Inlet> openInlet(Inlet::Listener delivered);
  std::unique_ptr<Outlet> openOutlet() const;

  void check();
  // Returns nothing if there is no source database.
  std::optional<uint64_t> slotLag();
  // Call this when the stream has ended well.
  void close();

 private:
  void makeTopics();

  const StreamPass& pass_;
  std::optional<OwnTopics> topics_;
  std::optional<ScratchFolder> reportFolder_;
  std::unique_ptr<SourceDatabase> source_;
  StreamTask task_;
  bool isDebeziumRunning_ = false;
};

}  // namespace limno
