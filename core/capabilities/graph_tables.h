#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "base/job.h"
#include "search/graph/graph.h"

// Engines that don't read the graph itself load it from three CSV files. Each has a header and two columns,
// and no field needs quotes, as keywords are letters and digits.
namespace limno {

// The tables are word(id, text), holding(word, node) with each pair once, and edge(source, target) with each
// edge in both directions. All are sorted.
inline constexpr std::array kGraphTables{"word", "holding", "edge"};

std::string tablePath(const std::string& folder, std::string_view table);
void writeGraphTables(const Graph& graph, const std::string& folder, const Job& job);
// Passes everything after the header to `take`, in pieces of whole lines.
void readTable(const std::string& path, const Job& job, const std::function<void(std::string_view)>& take);

}  // namespace limno
