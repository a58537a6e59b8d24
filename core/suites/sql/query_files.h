#pragma once

#include <map>
#include <string>
#include <vector>

// QueryFiles holds the .sql files of a folder as plain texts, whether or not they are valid SQL.
namespace limno {

using QueryFiles = std::map<std::string, std::string>;  // by file name

struct QueryFileName {
  std::string query;
  std::string dialect;  // empty: for all that have none of their own
};

QueryFileName nameOfQueryFile(const std::string& file);
// Returns whether the names are the same but for leading zeros, as q3 and q03 are.
bool isSameQueryName(const std::string& first, const std::string& second);

// Both functions sort names by their numbers, so that q2 comes before q10.
std::vector<std::string> queryFilesIn(const std::string& folder);
std::vector<std::string> namesInOrder(const QueryFiles& files);

QueryFiles readQueryFiles(const std::string& folder);
// Lays `above` over `below`. A NAME.sql in `above` also replaces that query's dialect files in `below`.
QueryFiles overlaid(QueryFiles below, const QueryFiles& above);
// Writes and removes only the files that differ between `before` and `after`.
void saveQueryFiles(const std::string& folder, const QueryFiles& before, const QueryFiles& after);

}  // namespace limno
