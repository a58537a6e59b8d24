#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "search/graph/graph.h"

namespace limno {

// A Query has 1 to kMostQueryKeywords different keywords.
using Query = std::vector<std::string>;

struct QueryGroup {
  std::string name;
  std::vector<Query> queries;

  bool operator==(const QueryGroup&) const = default;
};

// No two groups share a name.
using QuerySet = std::vector<QueryGroup>;

// Returns the different keywords of the text, in their order. There may be none, or too many for a query.
Query distinctKeywords(std::string_view text);

// Throws InputError unless the text makes a query.
Query parseQuery(std::string_view text, const Place& place = {});

std::string queryText(const Query& query);

// Starts the group if it is new.
void addQuery(QuerySet& set, const std::string& group, Query query);

// Returns a warning that names the keywords that no node holds, or an empty text if there are none.
std::string warnOfUnknownKeywords(const QuerySet& set, const Graph& graph);

}  // namespace limno
