#pragma once

#include <nlohmann/json_fwd.hpp>

#include <span>

#include "capabilities/change_engine.h"
#include "harness/driver.h"
#include "harness/plan/sql_file.h"

namespace limno {

// Returns standard.sql from resources/engines/changes, with the sections of these files laid over it.
std::string changeSqlFrom(const std::vector<std::string>& files);

// A ChangeDialect writes types, literals and checksums in one engine's SQL. docs/change-sql.md has the
// sections that it draws on. Its functions throw Unsupported if one that they need is missing.
class ChangeDialect {
 public:
  ChangeDialect(const Setup& setup, std::string_view builtIn);

  bool has(const std::string& section) const { return sql_.has(section); }
  // Also throws Unsupported, with the file's own reason, for a section that says UNSUPPORTED.
  std::vector<std::string> statements(const std::string& section, const SqlPlaceholders& marks) const;
  std::string expression(const std::string& section, const SqlPlaceholders& marks) const;

  std::string name(std::string_view column) const;
  // The pattern is filled in with each quoted name.
  std::string eachName(const ColumnNames& columns, std::string_view pattern = "{0}",
                       std::string_view separator = ", ") const;
  std::string typeOf(const Column& column, size_t longestBytes = 0) const;
  std::string literalOf(const std::string& value, const Column& column) const;

  // Returns what rowChecksum() squares, for a row of these columns.
  std::string rowNumberOf(std::span<const Column> columns, Checksum checksum) const;
  // Returns the digest of a column whose values stay in Parquet.
  std::string digestOf(const Column& column) const;

 private:
  std::string typeOfTree(const nlohmann::ordered_json& type) const;
  std::string numberOf(const std::string& value, ColumnType type) const;
  std::string numberOfTree(const std::string& value, const nlohmann::ordered_json& type, int depth) const;
  std::string textOf(const std::string& value, ColumnType type) const;
  std::string quickTermOf(const Column& column) const;

  std::string engine_;
  SqlFile sql_;
  SqlHabits habits_;
};

}  // namespace limno
