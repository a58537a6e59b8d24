#include "tables/table_folders.h"

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/paths.h"
#include "tables/input_file.h"
#include "tables/table_files.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

// The folder of an Iceberg, Delta, Hudi or Paimon table also holds files that later versions have replaced.
void refuseTableFormat(const std::string& folder) {
  const std::vector<std::string> names = namesInFolder(folder);
  const auto has = [&](const char* name) { return std::ranges::count(names, name) > 0; };
  const bool isIceberg =
      std::ranges::any_of(namesInFolder(joinPath(folder, "metadata")),
                          [](const std::string& name) { return name.ends_with(".metadata.json"); });
  if (isIceberg || has("_delta_log") || has(".hoodie") || (has("snapshot") && has("manifest")))
    throw InputError({folder}, phrase("is kept by a table format, so not all of its files count; read it "
                                      "with the 'warehouse' and 'schema' of a Spark set-up"));
}

// Hive writes a character that a path can't hold as in %3A.
std::string partitionValue(std::string_view written) {
  if (written == "__HIVE_DEFAULT_PARTITION__" || written == "NULL") return {};
  std::string value;
  while (!written.empty()) {
    const std::optional<uint8_t> byte = written.size() >= 3 && written[0] == '%'
                                            ? parseInteger<uint8_t>(written.substr(1, 2), 16)
                                            : std::nullopt;
    value += byte ? static_cast<char>(*byte) : written[0];
    written.remove_prefix(byte ? 3 : 1);
  }
  repairUtf8(value);
  return value;
}

}  // namespace

// Hive, Spark and Trino call the files of one table so.
bool isNamedLikePart(std::string_view name) {
  return startsWithShape(name, "part-9") || startsWithShape(name, "999999_9");
}

// dbgen numbers its parts after the ending, as in lineitem.tbl.2.
std::string endingOf(const std::string& path) {
  const std::string name = InputFile{path}.plainName();
  if (const size_t tbl = name.rfind(".tbl."); tbl != kNowhere && parseWholeNumber(name.substr(tbl + 5)))
    return ".tbl";
  return name.substr(std::min(name.size(), name.rfind('.')));
}

std::optional<TableFileKind> kindOfTableFile(const std::string& path) {
  const std::string ending = endingOf(path);
  if (isAmong(ending, {".csv", ".tsv", ".tab", ".psv", ".tbl"})) return TableFileKind::Delimited;
  if (isAmong(ending, {".json", ".jsonl", ".ndjson"})) return TableFileKind::JsonRecords;
  if (ending == ".xlsx") return TableFileKind::Spreadsheet;
  if (ending == ".parquet" || isParquetFile(path)) return TableFileKind::Parquet;
  const bool mayBeText = ending == ".dat" || (ending.empty() && isNamedLikePart(fileName(path)));
  return mayBeText && !looksBinary(fileOnDisk(path).head) ? std::optional(TableFileKind::Delimited)
                                                          : std::nullopt;
}

bool isCompanion(const std::string& path) {
  const std::string name = asciiLowered(fileName(path));
  return name.starts_with('.') || name.starts_with("~$") || name.find(".expected.") != kNowhere ||
         isAmong(name, {"readme.txt", "readme.html", "readme.rst"}) ||
         isAmong(name, {"readme", "license", "license.txt", "makefile", "_success", "_metadata",
                        "_common_metadata", "__macosx"}) ||
         name.starts_with("_committed") || name.starts_with("_started") ||
         isAmong(endingOf(path), {".sql", ".ddl", ".toml", ".md", ".sh", ".py", ".crc"});
}

std::optional<TableFileKind> kindInFolder(const std::string& path, std::vector<std::string>& warnings) {
  if (isCompanion(path)) return {};
  const std::optional<TableFileKind> kind = pathExists(path) ? kindOfTableFile(path) : std::nullopt;
  if (!kind)
    warnings.push_back(
        phrase("{}: skipped, as it is no CSV, JSON, Parquet or Excel file by its name; to read it as "
               "text, make it the 'source' of a [[table]]",
               path));
  return kind;
}

std::vector<std::string> entriesOf(const std::string& folder, std::vector<std::string>& warnings) {
  refuseTableFormat(folder);
  std::vector<std::string> paths;
  for (const std::string& name : namesInFolder(folder)) {
    const std::string path = joinPath(folder, name);
    if (name.starts_with('.') || (name.starts_with('_') && isCompanion(path))) continue;
    if (name.starts_with('_') && name.find('=') == kNowhere) {
      warnings.push_back(phrase("{}: skipped, as its name starts with _", path));
    } else {
      paths.push_back(path);
    }
  }
  return paths;
}

void collectFiles(const TableFile& folder, int depth, std::vector<TableFile>& files,
                  std::vector<std::string>& warnings) {
  constexpr int kDeepest = 12;  // links may run in a circle
  if (depth > kDeepest)
    throw InputError({folder.path}, phrase("lies more than {} folders deep in its table", kDeepest));
  for (const std::string& path : entriesOf(folder.path, warnings)) {
    TableFile inner = folder;
    inner.path = path;
    if (isFolder(path)) {
      const std::string name = fileName(path);
      if (const size_t equals = name.find('='); equals != kNowhere && equals > 0) {
        inner.partitions.emplace_back(name.substr(0, equals), partitionValue(name.substr(equals + 1)));
        inner.partitionFolders += name + "/";
      }
      collectFiles(inner, depth + 1, files, warnings);
    } else if (const std::optional<TableFileKind> kind = kindInFolder(path, warnings)) {
      inner.kind = *kind;
      files.push_back(std::move(inner));
    }
  }
}

}  // namespace limno
