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

// Limno itself sends the query of this name to a stream system, so a file can't define it.
constexpr const char* kStateQuery = "state";

// These are the sections for the writes of the changes suite, in the order of WriteKind.
inline constexpr std::array kWriteSections{
    "insert",          "update",           "delete",     "cdc",
    "partial",         "contend",          "compact",    "cluster",
    "expire",          "remove orphans",   "add column", "rename column",
    "secondary index", "materialized view"};

// This class holds an engine's SQL in named sections. docs/engines.md describes the format.
class SqlFile {
 public:
  // Throws InputError with the path and line.
  SqlFile(std::string_view text, const std::string& path);
  // Returns the engine's built-in SQL, in which the sections of the set-up's file replace their namesakes.
  static SqlFile of(const Setup& setup);
  static SqlFile of(const Setup& setup, std::string_view builtIn);

  bool has(const std::string& section) const { return sections_.contains(section); }
  // These two return the names and the SQL of the stream suite's sections 'query NAME'.
  std::vector<std::string> queryNames() const;
  std::string query(const std::string& name) const;
  // Returns an empty list if there is no such section.
  std::vector<std::string> statements(const std::string& section, int radius = 0) const;
  // Returns the SQL of a section that has just one statement, such as a task or `size`.
  std::string statement(const std::string& section, int radius = 0) const;
  std::string hash() const;

 private:
  struct Block {
    std::optional<int> hopsShort;  // repeated for each hop up to the radius less this
    std::string text;
  };

  std::map<std::string, std::vector<Block>> sections_;
};

// Returns the texts as one, in which a later text's sections replace their namesakes. Comments are kept.
std::string layeredSql(const std::vector<std::string_view>& texts);

// The keys are placeholders such as "{top}".
using SqlPlaceholders = std::map<std::string_view, std::string>;
// Replaces the placeholders in one pass, so that nothing in a value is taken for a placeholder.
std::string filledIn(std::string_view sql, const SqlPlaceholders& values);

// Returns an empty text for an engine that has no built-in SQL.
std::string builtInSql(const Setup& setup);

}  // namespace limno
