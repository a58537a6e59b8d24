#include "tables/table_finder.h"

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/paths.h"
#include "tables/input_file.h"
#include "tables/reading/spreadsheet.h"
#include "tables/sql_names.h"
#include "tables/table_files.h"
#include "tables/table_folders.h"
#include "text/strings.h"

namespace limno {
namespace {

bool holdsOneTable(const std::string& folder) {
  std::vector<std::string> ignored;
  std::vector<std::string> paths = entriesOf(folder, ignored);
  std::erase_if(paths, isCompanion);
  return std::ranges::any_of(paths,
                             [](const std::string& path) {
                               return isFolder(path) && fileName(path).find('=') != kNowhere;
                             }) ||
         (!paths.empty() && std::ranges::all_of(paths, [](const std::string& path) {
           return isNamedLikePart(fileName(path));
         }));
}

// Generators that run in parallel number their files: orders.tbl.2, orders.2.tbl or orders_2_4.dat.
std::string tableNameOf(const std::string& path) {
  std::string stem = InputFile{path}.stem();
  if (stem.ends_with(".tbl")) stem.resize(stem.size() - 4);
  const auto dropNumber = [](std::string_view& name, char mark) {
    const size_t at = name.rfind(mark);
    const bool isNumbered = at != kNowhere && at > 0 && parseWholeNumber(name.substr(at + 1));
    if (isNumbered) name = name.substr(0, at);
    return isNumbered;
  };
  std::string_view shorter = stem;
  const bool isPart = endingOf(path) == ".tbl"
                          ? dropNumber(shorter, '.')
                          : endingOf(path) == ".dat" && dropNumber(shorter, '_') && dropNumber(shorter, '_');
  return isPart ? std::string(shorter) : stem;
}

class TableFinder {
 public:
  TableFinder(std::vector<std::string>& warnings, const Job& job) : warnings_(warnings), job_(job) {}

  void addSource(const std::string& path) {
    if (!pathExists(path)) throw InputError({path}, phrase("there is no such file or folder"));
    if (!isFolder(path) || holdsOneTable(path)) return add(path);
    std::vector<std::string> entries = entriesOf(path, warnings_);
    // A workbook often lies beside the files that were saved from it, and gives way to them.
    std::ranges::stable_partition(entries, [](const std::string& entry) { return !givesWay(entry); });
    const size_t before = tables_.size();
    for (const std::string& entry : entries) {
      std::vector<TableFile> files;
      std::vector<std::string> skipped;
      if (isFolder(entry)) collectFiles({entry}, 0, files, skipped);
      if (files.empty()) warnings_.insert(warnings_.end(), skipped.begin(), skipped.end());
      if (isFolder(entry) ? !files.empty() : kindInFolder(entry, warnings_).has_value()) add(entry);
    }
    if (tables_.size() == before)
      throw InputError({path}, phrase("holds no CSV, JSON, Parquet or Excel file"));
  }

  std::vector<TableSource> take() { return std::move(tables_); }

 private:
  static bool givesWay(const std::string& path) {
    return !isFolder(path) &&
           !isAmong(endingOf(path), {".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet"});
  }

  void add(const std::string& path) {
    const bool isWorkbook = !isFolder(path) && endingOf(path) == ".xlsx";
    const std::vector<std::string> sheets =
        isWorkbook ? namesOf(readSheets(path, job_)) : std::vector<std::string>();
    if (sheets.size() < 2) return add(path, isFolder(path) ? fileName(path) : tableNameOf(path), {});
    for (const std::string& sheet : sheets) add(path, sheet, sheet);
  }

  void add(const std::string& path, const std::string& written, const std::string& sheet) {
    const std::string name = plainSqlName(written);
    if (name.empty())
      throw InputError({path}, phrase("its name has no letter for a table; name it under [[table]]"));
    const auto twin = std::ranges::find(tables_, name, &TableSource::name);
    if (twin == tables_.end()) {
      tables_.push_back({.name = name, .paths = {path}, .sheet = sheet, .writtenName = written});
    } else if (isAmong(endingOf(path), {".tbl", ".dat"}) && endingOf(twin->paths.front()) == endingOf(path) &&
               parentFolder(twin->paths.front()) == parentFolder(path) &&
               InputFile{path}.plainName() != InputFile{twin->paths.back()}.plainName()) {
      twin->paths.push_back(path);
    } else if (givesWay(path) && !givesWay(twin->paths.front())) {
      warnings_.push_back(
          phrase("{}: skipped, as the table '{}' is read from {}", path, name, twin->paths.front()));
    } else {
      throw InputError({path},
                       phrase("it would be the table '{}', which {} is already", name, twin->paths.front()));
    }
  }

  std::vector<std::string>& warnings_;
  const Job& job_;
  std::vector<TableSource> tables_;
};

}  // namespace

std::vector<TableSource> findTables(const std::vector<std::string>& paths,
                                    const std::vector<TableSource>& declared,
                                    std::vector<std::string>& warnings, const Job& job) {
  TableFinder finder(warnings, job);
  for (const std::string& path : paths) finder.addSource(path);
  std::vector<TableSource> tables = finder.take();
  for (TableSource table : declared) {
    auto found = std::ranges::find(tables, table.name, &TableSource::name);
    if (found == tables.end())
      found = std::ranges::find(tables, table.name,
                                [](const TableSource& any) { return asciiSqlName(any.writtenName); });
    if (found == tables.end() && table.paths.empty())
      throw InputError(
          phrase("the table '{}' has no source, and the plan's source has no file of that name", table.name));
    if (table.paths.empty()) {
      table.paths = found->paths;
      table.writtenName = found->writtenName;
      if (table.sheet.empty()) table.sheet = found->sheet;
    }
    for (const std::string& path : table.paths)
      std::erase_if(warnings, [&](const std::string& warning) { return warning.starts_with(path + ": "); });
    (found == tables.end() ? tables.emplace_back() : *found) = std::move(table);
  }
  return tables;
}

std::vector<std::string> dsdgenFilesOf(const std::string& table, const std::vector<std::string>& folders) {
  std::vector<std::string> files;
  for (const std::string& outer : folders) {
    if (!isFolder(outer)) throw InputError({outer}, phrase("there is no such folder"));
    for (const std::string& folder : {outer, joinPath(outer, table)}) {
      for (const std::string& file : namesInFolder(folder)) {
        const std::string name = InputFile{file}.plainName();
        if (!name.starts_with(table) || !name.ends_with(".dat")) continue;
        if (name.find_first_not_of("_.0123456789", table.size()) == name.size() - 3)
          files.push_back(joinPath(folder, file));
      }
    }
  }
  if (files.empty())
    throw InputError({folders.front()}, phrase("has no file {}.dat, as dsdgen writes it", table));
  return files;
}

}  // namespace limno
