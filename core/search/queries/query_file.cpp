#include "search/queries/query_file.h"

#include <map>

#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

// A spreadsheet pads lines with separators, and may put them in quotes.
std::string plainLine(std::string_view written) {
  std::string line = singleLine(written);
  const auto dropPadding = [&] { line.erase(line.find_last_not_of(" ,;") + 1); };
  dropPadding();
  if (line.size() >= 2 && line.starts_with('"') && line.ends_with('"'))
    line = singleLine(line.substr(1, line.size() - 2));
  dropPadding();
  return line;
}

bool mayBeHeader(std::string_view line) {
  const std::string word = asciiLowered(line);
  return word == "queries" || word == "query" || word == "keywords";
}

}  // namespace

QuerySet readQueryFile(const std::string& path) {
  constexpr size_t kLargestFile = 256'000'000;
  return parseQueryFile(readTextFile(path, kLargestFile), path);
}

QuerySet parseQueryFile(std::string_view text, const std::string& path) {
  QuerySet set;
  std::map<std::string, size_t> placeOf;  // of each group; there may be one for each query
  std::string group;
  bool groupIsEmpty = true;
  size_t unnamed = 0;
  for (uint64_t number = 1; !text.empty(); ++number) {
    const std::string line = plainLine(takeLine(text));
    if (set.empty() && group.empty() && mayBeHeader(line)) {
      throw InputError({path, number}, phrase("'{0}' may be a header or a query; write '# {0}' for a header, "
                                              "or put a line '# name' above a query",
                                              line));
    }
    if (line.starts_with('#')) {
      group = singleLine(line.substr(1));
      groupIsEmpty = true;
    } else if (line.empty()) {
      // A blank line does not end a named group that has no queries yet.
      if (!groupIsEmpty) group.clear();
    } else {
      while (group.empty()) {
        group = fmt::format("group-{}", ++unnamed);
        if (placeOf.contains(group)) group.clear();
      }
      const auto [place, isNew] = placeOf.try_emplace(group, set.size());
      if (isNew) set.push_back({group});
      set[place->second].queries.push_back(parseQuery(line, {path, number}));
      groupIsEmpty = false;
    }
  }
  if (set.empty()) throw InputError({path}, phrase("holds no queries"));
  return set;
}

std::string queryFileText(const QuerySet& set) {
  std::string text;
  for (const QueryGroup& group : set) {
    text += fmt::format("{}# {}\n", text.empty() ? "" : "\n", singleLine(group.name));
    for (const Query& query : group.queries) text += queryText(query) + '\n';
  }
  return text;
}

}  // namespace limno
