#pragma once

#include <map>
#include <string>
#include <vector>

#include "drivers/common/worker_stream.h"
#include "harness/plan/setup.h"

namespace limno {

// A FlinkProgram is one of the jobs in resources/engines/stream, with what it needs.
struct FlinkProgram {
  std::vector<std::string> classes;  // the job's own is the first
  std::vector<std::string> jars;
  std::map<std::string, std::string> settings;  // which the set-up's own replace
};

// Returns Flink's jars and its connectors. Only a job that queries through Flink needs its SQL.
std::vector<std::string> flinkJars(const Setup& setup, bool withSql);

// This class runs a job in a Flink cluster of one process. A derived class says where the rows go.
class FlinkStream : public WorkerStream {
 public:
  FlinkStream(const Setup& setup, FlinkProgram program, const std::string& folder, const Job& job);

 protected:
  const std::string& flinkVersion() const { return version_; }
  WorkerChannel& channel() override { return *channel_; }
  std::optional<uint64_t> peakMemorySinceRestart() const override;
  void stopFlink() { channel_.reset(); }

 private:
  void startCluster(const Job& job);
  void restartWorker(const Job& job) override { startCluster(job); }

  std::string jobClass_;
  std::vector<std::string> command_;
  std::map<std::string, std::string> settings_;
  std::optional<WorkerChannel> channel_;
  std::string version_;
};

}  // namespace limno
