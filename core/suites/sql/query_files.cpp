#include "suites/sql/query_files.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <tuple>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/paths.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

constexpr std::string_view kSqlEnding = ".sql";

// Splits a name into the text before its first number, that number, and the rest.
std::tuple<std::string, uint64_t, std::string> partsOf(const std::string& name) {
  const size_t begin = std::min(name.size(), name.find_first_of("0123456789"));
  const size_t end = std::min(name.size(), name.find_first_not_of("0123456789", begin));
  return {name.substr(0, begin), parseWholeNumber(name.substr(begin, end - begin)).value_or(0),
          name.substr(end)};
}

std::vector<std::string> inOrder(std::vector<std::string> files) {
  std::ranges::stable_sort(files, {}, [](const std::string& file) {
    return partsOf(file.substr(0, file.size() - kSqlEnding.size()));
  });
  return files;
}

// Where names ignore case, as on macOS, Q1.sql is the very file that was just written as q1.sql.
void removeOldName(const std::string& folder, const std::string& name, const QueryFiles& kept) {
  const std::string path = joinPath(folder, name);
  for (const auto& [newName, sql] : kept) {
    if (asciiLowered(newName) == asciiLowered(name) && isSameFile(path, joinPath(folder, newName)))
      return std::filesystem::rename(path, joinPath(folder, newName));
  }
  std::filesystem::remove(path);
}

// Another editor may have changed or added a file since `before` was read.
void refuseChangesOfOthers(const std::string& folder, const QueryFiles& before, const QueryFiles& after) {
  for (const auto& [name, onDisk] : readQueryFiles(folder)) {
    const auto textIn = [&file = name](const QueryFiles& files) {
      return files.contains(file) ? std::optional(files.at(file)) : std::nullopt;
    };
    // Where names ignore case, a renamed file is there under its new name too.
    const bool isKnown =
        onDisk == textIn(after) || onDisk == textIn(before) ||
        (!before.contains(name) && std::ranges::count(before, onDisk, &QueryFiles::value_type::second) > 0);
    if (textIn(before) != textIn(after) && !isKnown) {
      throw InputError(
          {joinPath(folder, name)},
          phrase("was changed by another program meanwhile, so nothing is saved; copy your text, "
                 "and open the queries again"));
    }
  }
}

}  // namespace

QueryFileName nameOfQueryFile(const std::string& file) {
  const std::string stem = file.substr(0, file.size() - kSqlEnding.size());
  const size_t dot = stem.rfind('.');
  if (dot == std::string::npos || isDigit(stem[dot + 1])) return {stem};
  return {stem.substr(0, dot), stem.substr(dot + 1)};
}

bool isSameQueryName(const std::string& first, const std::string& second) {
  return partsOf(first) == partsOf(second);
}

std::vector<std::string> queryFilesIn(const std::string& folder) {
  std::vector<std::string> names = namesInFolder(folder);
  std::erase_if(names,
                [](const std::string& name) { return !name.ends_with(kSqlEnding) || name.starts_with('.'); });
  return inOrder(std::move(names));
}

std::vector<std::string> namesInOrder(const QueryFiles& files) {
  std::vector<std::string> names;
  for (const auto& [name, sql] : files) names.push_back(name);
  return inOrder(std::move(names));
}

QueryFiles readQueryFiles(const std::string& folder) {
  QueryFiles files;
  for (const std::string& name : queryFilesIn(folder)) files[name] = readTextFile(joinPath(folder, name));
  return files;
}

QueryFiles overlaid(QueryFiles below, const QueryFiles& above) {
  std::erase_if(below,
                [&](const auto& file) { return above.contains(nameOfQueryFile(file.first).query + ".sql"); });
  for (const auto& [name, sql] : above) below[name] = sql;
  return below;
}

void saveQueryFiles(const std::string& folder, const QueryFiles& before, const QueryFiles& after) {
  refuseChangesOfOthers(folder, before, after);
  makeFolders(folder);
  for (const auto& [name, sql] : after) {
    if (!before.contains(name) || before.at(name) != sql) writeFileAtomically(joinPath(folder, name), sql);
  }
  for (const auto& [name, sql] : before) {
    if (!after.contains(name)) removeOldName(folder, name, after);
  }
}

}  // namespace limno
