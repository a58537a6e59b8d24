#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

#include "search/tasks/task.h"

namespace limno {

// A table or, for rank, a tree for each answer, with the matched keywords and any further links beside each
// node.
std::string answerText(const Graph& graph, const TaskRequest& request, int radius, const Answer& answer);
// `answers`, and beside it any `count` and `sum`.
nlohmann::ordered_json answerJson(const Graph& graph, const Answer& answer);

}  // namespace limno
