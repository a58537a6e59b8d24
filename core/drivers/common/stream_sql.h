#pragma once

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <string>
#include <vector>

#include "capabilities/stream_engine.h"
#include "harness/plan/sql_file.h"

namespace limno {

// Returns the text of the named files in resources/engines/stream, followed by that of queries.sql.
std::string streamSqlText(std::initializer_list<std::string_view> files, std::string_view doubleType);

// This class holds a set-up's SQL for the stream suite, and fills in placeholders such as {columns}.
class StreamSql {
 public:
  // The placeholders {columns} and {definitions} have defaults, which `marks` may override.
  explicit StreamSql(const Setup& setup, SqlPlaceholders marks = {});

  std::vector<std::string> statements(const std::string& section) const;
  // Returns the description that a streaming job receives. docs/stream-systems.md lists its fields.
  nlohmann::ordered_json describe(const StreamTask& task) const;

 private:
  SqlFile file_;
  SqlPlaceholders marks_;
  std::string guarantee_;
};

}  // namespace limno
