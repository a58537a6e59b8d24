#pragma once

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <string>
#include <vector>

#include "capabilities/stream_engine.h"
#include "harness/plan/sql_file.h"

namespace limno {

// The named files of resources/engines/stream as one, followed by the queries.
std::string streamSqlText(std::initializer_list<std::string_view> files, std::string_view doubleType);

// A set-up's SQL for the stream suite, with its marks filled in.
class StreamSql {
 public:
  // {columns} and {definitions} have defaults.
  explicit StreamSql(const Setup& setup, SqlMarks marks = {});

  std::vector<std::string> statements(const std::string& section) const;
  // All that a job is told; docs/stream-systems.md has the fields.
  nlohmann::ordered_json describe(const StreamTask& task) const;

 private:
  SqlFile file_;
  SqlMarks marks_;
};

// "a" bigint, "b" varchar.
std::string plainDefinitions(const std::vector<Column>& columns);

}  // namespace limno
