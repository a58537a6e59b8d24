#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine.h"
#include "harness/samples/sample.h"
#include "search/tasks/task.h"

namespace limno {

// What a started engine tells of itself.
struct EngineFacts {
  std::string version;
  std::string storage;  // "memory", "disk", "s3", or empty where a worker doesn't say
  std::vector<Task> tasks;
};

// An engine reads either the graph or the tables.
struct KeywordData {
  Graph graph;
  std::string tablesFolder;  // see graph_tables.h
  int radius = 0;
  bool forRank = true;  // if not, what only rank needs may be left out
};

struct IndexReport {
  std::optional<uint64_t> bytes;
  std::string regionsHash;  // hashOfCenters(), from an engine that finds regions
  Facts facts;
};

struct TaskResult {
  Answer answer;
  std::optional<uint64_t> regionsScored;
};

// One connection. Different clients may be used by different threads at once. None may keep answers from one
// call to the next, or outlive its engine's data.
class KeywordClient {
 public:
  KeywordClient() = default;
  KeywordClient(const KeywordClient&) = delete;
  KeywordClient& operator=(const KeywordClient&) = delete;
  virtual ~KeywordClient() = default;

  // The task is one of those that the engine lists.
  virtual TaskResult answer(const TaskRequest& request, const Job& job) = 0;
};

// The capability to answer keyword tasks.
class KeywordEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "keyword tasks";

  virtual EngineFacts facts() const = 0;
  // Comes before each load, untimed, and leaves the engine empty.
  virtual void clear(const Job& job) = 0;
  // This is what the `index` step times.
  virtual void load(const KeywordData& data, const Job& job) = 0;
  virtual IndexReport describeIndex(const Job& job) = 0;
  // Number 0 works alone; those from 1 work at the same time.
  virtual std::unique_ptr<KeywordClient> connect(int number, const Job& job) = 0;
  // By default, the engine holds its data in this process.
  std::optional<uint64_t> peakMemory() const override;
};

std::string hashOfCenters(const std::vector<NodeId>& centers);
// All but rank.
std::vector<Task> sqlTasks();

}  // namespace limno
