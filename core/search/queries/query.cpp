#include "search/queries/query.h"

#include <algorithm>
#include <set>

#include "search/ease/rank.h"
#include "text/keywords.h"
#include "text/strings.h"

namespace limno {

Query distinctKeywords(std::string_view text) {
  Query keywords;
  std::set<std::string> seen;
  for (std::string& keyword : cutKeywords(text)) {
    if (seen.insert(keyword).second) keywords.push_back(std::move(keyword));
  }
  return keywords;
}

Query parseQuery(std::string_view text, const Place& place) {
  Query query = distinctKeywords(text);
  if (query.empty())
    throw InputError(place,
                     phrase("the query '{}' has no keyword: that takes a letter or a digit", excerpt(text)));
  if (query.size() > kMostQueryKeywords) {
    throw InputError(
        place, phrase("the query has {} keywords, and the limit is {}", query.size(), kMostQueryKeywords));
  }
  return query;
}

std::string queryText(const Query& query) {
  return joined(query, " ");
}

void addQuery(QuerySet& set, const std::string& group, Query query) {
  const auto found =
      std::find_if(set.rbegin(), set.rend(), [&](const QueryGroup& known) { return known.name == group; });
  (found != set.rend() ? *found : set.emplace_back(QueryGroup{group})).queries.push_back(std::move(query));
}

std::string warnOfUnknownKeywords(const QuerySet& set, const Graph& graph) {
  std::set<std::string> unknown;
  for (const QueryGroup& group : set) {
    for (const Query& query : group.queries) {
      for (const std::string& keyword : query) {
        if (!graph.findKeyword(keyword)) unknown.insert(keyword);
      }
    }
  }
  if (unknown.empty()) return {};
  return phrase("no node holds '{}'", shortened(joined({unknown.begin(), unknown.end()}, "', '"), 500));
}

}  // namespace limno
