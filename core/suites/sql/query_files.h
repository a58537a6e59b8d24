#pragma once

#include <map>
#include <string>
#include <vector>

// The .sql files of a folder as plain texts, whatever is in them.
namespace limno {

using QueryFiles = std::map<std::string, std::string>;  // by file name

struct QueryFileName {
  std::string query;
  std::string dialect;  // empty: for all that have none of their own
};

QueryFileName nameOfQueryFile(const std::string& file);
// Whether they are the same but for leading zeros, as q3 and q03 are.
bool isSameQueryName(const std::string& first, const std::string& second);

// Both have q2 before q10.
std::vector<std::string> queryFilesIn(const std::string& folder);
std::vector<std::string> namesInOrder(const QueryFiles& files);

QueryFiles readQueryFiles(const std::string& folder);
// A query that is written anew does not live on in the dialects of the one below.
QueryFiles overlaid(QueryFiles below, const QueryFiles& above);
// Writes and removes only what differs between the two.
void saveQueryFiles(const std::string& folder, const QueryFiles& before, const QueryFiles& after);

}  // namespace limno
