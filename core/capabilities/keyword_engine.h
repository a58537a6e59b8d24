#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine.h"
#include "harness/samples/sample.h"
#include "search/tasks/search_index.h"
#include "search/tasks/task.h"

namespace limno {

// A started engine reports these facts about itself.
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
  bool forRank = true;               // if not, what only rank needs may be left out
  std::optional<SearchIndex> saved;  // never given where the load is timed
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

// A client is one connection. Different clients may be used by different threads at once. None may keep
// answers from one call to the next, or outlive its engine's data.
class KeywordClient {
 public:
  KeywordClient() = default;
  KeywordClient(const KeywordClient&) = delete;
  KeywordClient& operator=(const KeywordClient&) = delete;
  virtual ~KeywordClient() = default;

  // The request's task must be one that the engine lists in its facts.
  virtual TaskResult answer(const TaskRequest& request, const Job& job) = 0;
};

// An engine with this capability answers keyword tasks.
class KeywordEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "keyword tasks";

  virtual EngineFacts facts() const = 0;
  // Leaves the engine empty. It is called before each load, and is not timed.
  virtual void clear(const Job& job) = 0;
  // The `index` step times this call.
  virtual void load(const KeywordData& data, const Job& job) = 0;
  virtual IndexReport describeIndex(const Job& job) = 0;
  // Client 0 works alone. Clients numbered from 1 work concurrently.
  virtual std::unique_ptr<KeywordClient> connect(int number, const Job& job) = 0;
  // By default, the engine holds its data in this process.
  std::optional<uint64_t> peakMemory() const override;
};

std::string hashOfCenters(std::span<const NodeId> centers);
// Returns every task except rank.
std::vector<Task> sqlTasks();

}  // namespace limno
