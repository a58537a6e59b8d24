#pragma once

#include <string>

// A run of the stream suite, as the report, the terminal and the window show it.
namespace limno {

std::string streamsExplanation();
std::string streamQueriesExplanation();

}  // namespace limno
