#pragma once

#include <string>

// These texts explain the stream suite's tables in the report and the window.
namespace limno {

std::string streamsExplanation();
std::string streamQueriesExplanation();

}  // namespace limno
