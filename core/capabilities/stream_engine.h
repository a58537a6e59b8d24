#pragma once

#include <map>
#include <string>
#include <vector>

#include "capabilities/broker_access.h"
#include "capabilities/sql_engine.h"
#include "harness/engine.h"

namespace limno {

// A task describes one stream that a system must ingest.
struct StreamTask {
  BrokerAccess brokers;
  std::string input;  // topics
  std::string output;
  int partitions = 1;  // of the input
  double batchWindow = 1;
  double checkpointInterval = 5;
  std::string name;  // no other stream has it
  // A job that reads the source database's log itself gets these two, and neither brokers nor topics.
  std::map<std::string, std::string> replication;
  std::string reportFile;
};

// An engine with this capability reads events from one topic into the table lineorder, and reports its
// commits and answers on another topic. docs/stream-systems.md describes the messages.
class StreamEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "streams";

  virtual SqlFacts facts() const = 0;
  // Loads the dimension tables. It is called once, before the first stream.
  virtual void load(const std::vector<StagedTable>& tables, const Job& job) = 0;
  // Starts ingesting into an empty lineorder. The work continues in the background.
  virtual void begin(const StreamTask& task, const Job& job) = 0;
  // Throws if the background work has stopped.
  virtual void check(const Job& job) = 0;
  virtual void end(const Job& job) = 0;

  // The next three are for a stream that has begun.
  virtual bool isExactlyOnce(const Job& job) = 0;
  // Kills the job's processes without warning. Only resume() may follow.
  virtual void kill(const Job& job) = 0;
  // Starts the job anew from its latest checkpoint.
  virtual void resume(const Job& job) = 0;
};

}  // namespace limno
