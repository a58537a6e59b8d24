#pragma once

#include <string>

#include "ease/answer_view.h"

namespace limno {

// An answer drawn as a tree, with the matched keywords and any further links beside each node.
std::string answerText(size_t rank, const AnswerView& view);

}  // namespace limno
