#pragma once

#include "report/table.h"
#include "search/tasks/task.h"

namespace limno {

// Returns a sentence that introduces the answer, or says why it is empty.
std::string answerSentence(const TaskRequest& request, int radius, const Answer& answer);
// The answer must not be from the rank task, whose answers are drawn as trees.
Table answerTable(const Graph& graph, const Answer& answer);

}  // namespace limno
