#include "tables/table_files.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>

#include "base/error.h"
#include "base/paths.h"
#include "tables/sql_names.h"
#include "tables/table_folders.h"
#include "text/byte_stream.h"
#include "text/strings.h"

namespace limno {
namespace {

// Writers pad months, days and hours with a zero, which must not make codes of them.
void unpadPartitions(const TableSource& source, std::vector<TableFile>& files) {
  std::set<std::string> codes;
  for (const Column& column : source.columns) {
    if (column.type == ColumnType()) codes.insert(column.name);
  }
  for (const TableFile& file : files) {
    for (const auto& [key, value] : file.partitions) {
      if (!value.empty() && (value.size() != 2 || !startsWithShape(value, "99")))
        codes.insert(plainSqlName(key));
    }
  }
  for (TableFile& file : files) {
    for (auto& [key, value] : file.partitions) {
      if (!value.starts_with('0') || codes.contains(plainSqlName(key))) continue;
      const size_t at = file.partitionFolders.find(fmt::format("{}={}/", key, value));
      if (at != kNowhere) file.partitionFolders.erase(at + key.size() + 1, 1);
      value.erase(0, 1);
    }
  }
}

}  // namespace

bool isParquetFile(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && openFile(path)->peek(4) == "PAR1";
}

std::vector<TableFile> filesOfTable(const TableSource& source, std::vector<std::string>& warnings) {
  std::vector<TableFile> files;
  for (const std::string& path : source.paths) {
    if (!pathExists(path)) throw InputError({path}, phrase("there is no such file or folder"));
    if (isFolder(path)) {
      collectFiles({path}, 0, files, warnings);
    } else {
      files.push_back({path, kindOfTableFile(path).value_or(TableFileKind::Delimited)});
    }
  }
  // A writer that had no rows for a part leaves an empty file.
  const auto isEmpty = [](const TableFile& file) { return fileBytes(file.path) == 0; };
  if (!std::ranges::all_of(files, isEmpty)) std::erase_if(files, isEmpty);
  if (files.empty())
    throw InputError({source.paths.front()}, phrase("holds no CSV, JSON, Parquet or Excel file"));
  for (const TableFile& file : files) {
    if (file.kind != files.front().kind)
      throw InputError({file.path},
                       phrase("is of another format than {}, in the same table", files.front().path));
  }
  unpadPartitions(source, files);
  return files;
}

}  // namespace limno
