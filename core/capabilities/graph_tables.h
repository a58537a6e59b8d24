#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "base/job.h"
#include "search/graph/graph.h"

// The graph as the three CSV files that every other engine loads. Each has a header and two columns, and no
// field needs quotes, as keywords are letters and digits.
namespace limno {

// word(id, text); holding(word, node), each pair once; edge(source, target), each edge both ways. All sorted.
inline constexpr std::array kGraphTables{"word", "holding", "edge"};

std::string tablePath(const std::string& folder, std::string_view table);
void writeGraphTables(const Graph& graph, const std::string& folder, const Job& job);
// Hands over what follows the header, in pieces of whole lines.
void readTable(const std::string& path, const Job& job, const std::function<void(std::string_view)>& take);

}  // namespace limno
