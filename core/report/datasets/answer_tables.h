#pragma once

#include "report/table.h"
#include "search/tasks/task.h"

namespace limno {

// What the answer is, or why it is empty.
std::string answerSentence(const TaskRequest& request, int radius, const Answer& answer);
// Of any task but rank, whose answers are drawn as trees.
Table answerTable(const Graph& graph, const Answer& answer);

}  // namespace limno
