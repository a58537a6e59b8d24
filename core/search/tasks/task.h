#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "search/ease/rank.h"

// This header has the five keyword tasks and their answers, as docs/search.md defines them.
namespace limno {

enum class Task : uint8_t { Rank, Match, Connect, Aggregate, Similar };
inline constexpr std::array kTasks{Task::Rank, Task::Match, Task::Connect, Task::Aggregate, Task::Similar};

// Plans and samples use these names. parseTask() throws InputError for any other text.
std::string taskName(Task task);
Task parseTask(std::string_view name);
std::vector<std::string> taskNames();

struct TaskRequest {
  Task task = Task::Rank;
  RankQuery query;  // `all` bears on rank alone
};

// A NodeSet is the answer of the tasks match and connect.
struct NodeSet {
  uint64_t count = 0;
  uint64_t sum = 0;
  std::vector<NodeId> lowest;

  // Nodes must come in ascending order.
  void add(NodeId node, size_t top) {
    if (count++ < top) lowest.push_back(node);
    sum += node;
  }
  bool operator==(const NodeSet&) const = default;
};

struct KeywordCount {
  std::string keyword;
  uint64_t count = 0;

  bool operator==(const KeywordCount&) const = default;
};

struct SimilarNode {
  NodeId node = 0;
  double score = 0;

  bool operator==(const SimilarNode&) const = default;
};

using RankedAnswers = std::vector<RankedAnswer>;
using KeywordCounts = std::vector<KeywordCount>;
using SimilarNodes = std::vector<SimilarNode>;
using Answer = std::variant<RankedAnswers, NodeSet, KeywordCounts, SimilarNodes>;

Answer emptyAnswer(Task task);
// Returns how many entries the answer lists, which is at most the query's `top`.
size_t entriesOf(const Answer& answer);

}  // namespace limno
