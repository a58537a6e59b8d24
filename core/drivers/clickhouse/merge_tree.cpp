#include "drivers/clickhouse/merge_tree.h"

#include <fstream>

#include "base/json.h"
#include "base/paths.h"
#include "drivers/common/row_loading.h"
#include "drivers/worker/worker_sql.h"

namespace limno {
namespace {

void appendTabSeparated(const Cell& cell, ColumnType type, std::string& line) {
  using Kind = ColumnType::Kind;
  if (cell.isEmpty()) {
    line += "\\N";
  } else if (type.kind == Kind::Boolean) {
    line += cell.text == "true" ? '1' : '0';
  } else if (type.kind != Kind::Varchar) {
    line += cell.text;
  } else {
    for (const char c : cell.text)
      line.append(c == '\\' || c == '\t' || c == '\n' || c == '\r' ? "\\" : "") += c;
  }
}

// ClickHouse reads CSV by rules that change with its version, and would take the text \N for NULL. So it gets
// the rows in its own text format.
class MergeTree : public WorkerSql {
 public:
  MergeTree(const std::vector<std::string>& command, const Setup& setup, const std::string& folder,
            const Job& job)
      : WorkerSql(command, setup, folder, Json(), job), rowsPath_(joinPath(folder, "rows.tsv")) {}

  void fetch(StagedTable& given, const Job& job) override {
    const StagedTable table = asCsv(given);
    facts_.assign(table.columns.size(), {});
    std::ofstream file(rowsPath_, std::ios::binary);
    std::string line;
    readStagedRows(table, job, [&](std::span<const Cell> cells) {
      line.clear();
      for (size_t i = 0; i < cells.size(); ++i) {
        facts_[i].add(cells[i], table.columns[i].type);
        appendTabSeparated(cells[i], table.columns[i].type, line);
        line += i + 1 < cells.size() ? '\t' : '\n';
      }
      file << line;
    });
    if (!file.flush()) throw std::runtime_error(rowsPath_ + ": " + lastSystemError());
  }

  void load(const StagedTable& table, const Job& job) override {
    Json request = described(table);
    request["path"] = rowsPath_;
    for (const ColumnFacts& column : facts_)
      request["survey"].push_back({{"has_null", column.hasNull},
                                   {"earliest", column.earliest},
                                   {"latest", column.latest},
                                   {"has_fractions", column.hasFractions}});
    ask("table", {{"table", request}}, job);
    removeTree(rowsPath_);
  }

 private:
  std::string rowsPath_;
  std::vector<ColumnFacts> facts_;  // of the table that was fetched last
};

}  // namespace

std::unique_ptr<SqlEngine> startMergeTree(const std::vector<std::string>& command, const Setup& setup,
                                          const std::string& folder, const Job& job) {
  auto engine = std::make_unique<MergeTree>(command, setup, folder, job);
  if (setup.has("address")) engine->enterSchema(setup, folder, job);
  return engine;
}

}  // namespace limno
