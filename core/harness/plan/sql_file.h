#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/plan/setup.h"
#include "search/tasks/task.h"

namespace limno {

// Limno itself asks a stream's system the query of this name, so a file can't have one.
constexpr const char* kStateQuery = "state";

// Those of the changes suite, in the order of WriteKind.
inline constexpr std::array kWriteSections{"insert", "update", "delete", "cdc", "partial", "compact"};

// An engine's SQL, in named sections. docs/engines.md has the format.
class SqlFile {
 public:
  // Throws InputError with the path and line.
  SqlFile(std::string_view text, const std::string& path);
  // The engine's own file, with the sections of the set-up's file in place of its own.
  static SqlFile of(const Setup& setup);
  static SqlFile of(const Setup& setup, std::string_view builtIn);

  bool has(const std::string& section) const { return sections_.contains(section); }
  // Of the stream suite's sections 'query NAME'.
  std::vector<std::string> queryNames() const;
  std::string query(const std::string& name) const;
  // None if there is no such section.
  std::vector<std::string> statements(const std::string& section, int radius = 0) const;
  // Of a task or of `size`, which have just one.
  std::string statement(const std::string& section, int radius = 0) const;
  std::string hash() const;

 private:
  struct Block {
    std::optional<int> hopsShort;  // repeated for each hop up to the radius less this
    std::string text;
  };

  std::map<std::string, std::vector<Block>> sections_;
};

// By marks such as "{top}".
using SqlMarks = std::map<std::string_view, std::string>;
// In one pass, so that nothing in a value is taken for a mark.
std::string filledIn(std::string_view sql, const SqlMarks& values);

// Empty for an engine that has none.
std::string builtInSql(const Setup& setup);

}  // namespace limno
