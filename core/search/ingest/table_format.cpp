// This format reads any CSV or TSV. Each row is a node, linked to the rows whose keys it names.

#include <algorithm>
#include <map>

#include "base/paths.h"
#include "search/ingest/key_names.h"
#include "search/ingest/pipeline.h"
#include "search/ingest/table_links.h"
#include "tables/sql/schema.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

// A KeyIndex holds the values of a column that others refer to, and the row of each value.
struct KeyIndex {
  Interner values;
  std::vector<NodeId> rows;

  uint32_t idOf(std::string_view value) {
    const uint32_t id = values.intern(value).id;
    rows.resize(values.size(), kNoNode);
    return id;
  }
};

// A table may name rows that come later, so edges wait until all are read.
class Linker {
 public:
  Linker(const std::vector<SourceTable>& tables, std::vector<ColumnLink> links, ImportContext& context)
      : tables_(tables), links_(std::move(links)), references_(links_.size()), context_(context) {
    for (size_t link = 0; link < links_.size(); ++link) {
      keys_.try_emplace(links_[link].to);
      linkFrom_[links_[link].from] = link;
    }
  }

  bool needs(ColumnPlace column) const { return keys_.contains(column) || linkFrom_.contains(column); }

  void addCell(ColumnPlace column, std::string_view cell, NodeId row, uint64_t line) {
    if (const auto key = keys_.find(column); key != keys_.end()) {
      const uint32_t id = key->second.idOf(plainKeyValue(cell));
      if (key->second.rows[id] == kNoNode) {
        key->second.rows[id] = row;
      } else {
        context_.warnings.add(
            phrase("a key of {} came before, so links go to its first row", columnName(tables_, column)),
            {pathOf(column), line});
      }
    }
    if (const auto link = linkFrom_.find(column); link != linkFrom_.end()) {
      KeyIndex& target = keys_.at(links_[link->second].to);
      for (const std::string_view key : keysInCell(cell))
        references_[link->second].push_back({row, target.idOf(key), static_cast<uint32_t>(line)});
    }
  }

  void addEdges() {
    for (size_t link = 0; link < links_.size(); ++link) {
      const auto [from, to] = links_[link];
      TableLink& made =
          context_.links.emplace_back(TableLink{columnName(tables_, from), columnName(tables_, to)});
      const std::string dangling =
          phrase("a value of {} is not in {}, so it links to nothing", made.from, made.to);
      const std::vector<NodeId>& rows = keys_.at(to).rows;
      for (const Reference& reference : std::exchange(references_[link], {})) {
        context_.job.checkpoint();
        if (rows[reference.key] != kNoNode) {
          context_.graph.addEdge(reference.row, rows[reference.key]);
          ++made.references;
        } else if (!context_.options.limit) {
          context_.warnings.add(dangling, {pathOf(from), reference.line});
        }
      }
    }
  }

 private:
  struct Reference {
    NodeId row;
    uint32_t key;
    uint32_t line;
  };

  const std::string& pathOf(ColumnPlace column) const { return tables_[column.table].file->path; }

  const std::vector<SourceTable>& tables_;
  std::vector<ColumnLink> links_;
  std::map<ColumnPlace, KeyIndex> keys_;
  std::map<ColumnPlace, size_t> linkFrom_;
  std::vector<std::vector<Reference>> references_;  // by link
  ImportContext& context_;
};

struct TableReading {
  const SourceTable& table;
  size_t index;
  std::vector<size_t> linkedColumns;
  std::optional<size_t> labelColumn;
  Linker& linker;
  ImportContext& context;
};

class RowBatch : public Batch {
 public:
  explicit RowBatch(const TableReading& reading) : reading_(reading) {}

  void parse(Chunk& chunk) override {
    const TableLayout& layout = reading_.table.layout;
    std::string text;
    for (RowReader reader(chunk.text, layout.dialect); reader.next();) {
      const uint64_t line = chunk.firstLine + reader.linesBefore();
      if (!layout.holdsRowAt(line)) continue;
      const std::vector<std::string_view>& fields = reader.fields();
      const auto cell = [&](size_t column) { return column < fields.size() ? cellText(fields[column]) : ""; };
      text.clear();
      bool overflows = false;
      for (size_t column = 0; column < fields.size(); ++column) {
        if (cell(column).empty()) continue;
        text.append(text.empty() ? "" : " · ").append(cell(column));
        overflows = column >= layout.columns.size();
      }
      const std::string_view named = reading_.labelColumn ? cell(*reading_.labelColumn) : "";
      rows_.push_back({line, labelOf(named.empty() ? text : named), keywords_.cut(text), overflows});
      for (const size_t column : reading_.linkedColumns) linkedCells_.emplace_back(cell(column));
    }
  }

  bool merge() override {
    ImportContext& context = reading_.context;
    auto cell = linkedCells_.begin();
    for (const Row& row : rows_) {
      const NodeId node = context.graph.addNode(context.graph.kind(reading_.table.name), row.label);
      context.graph.addKeywords(node, keywords_, row.keywords);
      if (row.overflows)
        context.warnings.add(phrase("a row has more fields than the header; its words are kept"),
                             {reading_.table.file->path, row.line});
      for (const size_t column : reading_.linkedColumns) {
        if (!cell->empty()) reading_.linker.addCell({reading_.index, column}, *cell, node, row.line);
        ++cell;
      }
      ++context.records;
      if (context.limitReached()) return false;
    }
    return true;
  }

 private:
  struct Row {
    uint64_t line;
    std::string label;
    KeywordList::Range keywords;
    bool overflows;
  };

  const TableReading& reading_;
  KeywordList keywords_;
  std::vector<Row> rows_;
  std::vector<std::string> linkedCells_;
};

// An import goes by words, so it reads a doubtful file in the plainer way. With a limit, it must not look
// further into the file than it reads.
TableLayout layoutOf(const InputFile& file, const ImportContext& context) {
  TableSource source{.header = context.options.header};
  if (!context.options.limit || file.headIsWhole()) return findTableLayout(file, source, context.job);
  source.skipLast = 0;
  return findTableLayout(fileInMemory(file.path, file.head.substr(0, wholeLineBytes(file.head))), source,
                         context.job);
}

// Links are found by the columns' names. So a file with no header takes those that a SQL plan would give it:
// from a schema beside it or, if dbgen wrote it, TPC-H's.
void nameColumnsBySchema(const InputFile& file, TableLayout& layout) {
  if (layout.hasHeader || !pathExists(file.path)) return;
  Schema schema;
  std::vector<std::string> ignored;
  schema.addFilesBeside({file.path}, ignored);
  TableSource source{plainSqlName(file.stem()), {file.path}};
  schema.applyTo(source);
  if (source.schema.size() != layout.columns.size()) return;
  layout.columns = distinctColumnNames(namesOf(source.schema));
  layout.guessedNoHeader = false;
}

std::vector<SourceTable> layOutTables(const std::vector<InputFile>& files, ImportContext& context) {
  std::vector<SourceTable> tables;
  std::map<std::string, int> uses;
  for (const InputFile& file : files) {
    context.job.checkpoint();
    const int use = ++uses[file.stem()];
    SourceTable& table = tables.emplace_back(SourceTable{
        &file, use == 1 ? file.stem() : fmt::format("{}({})", file.stem(), use), layoutOf(file, context)});
    nameColumnsBySchema(file, table.layout);
    for (const auto& [line, text] : table.layout.notes)
      context.notes.push_back(Place{file.path, line}.text() + ": " + text);
    if (table.layout.guessedHeader) {
      context.notes.push_back(phrase("{}: took '{}' for the header; if it is data, say --header no",
                                     file.path, excerpt(joined(table.layout.columns, ", "))));
    }
    if (table.layout.guessedNoHeader) {
      context.warnings.add(phrase("the first row looks like data, so it was read as a row; --header yes or "
                                  "--header no settles that"),
                           {file.path, table.layout.firstLine});
    }
  }
  return tables;
}

void readTableFiles(const std::vector<InputFile>& files, ImportContext& context) {
  const std::vector<SourceTable> tables = layOutTables(files, context);
  Linker linker(tables, findLinks(tables, context.options.links, context.job), context);
  uint64_t mostRows = 0;
  for (size_t index = 0; index < tables.size(); ++index) {
    const SourceTable& table = tables[index];
    TableReading reading{table, index, {}, {}, linker, context};
    for (size_t column = 0; column < table.layout.columns.size(); ++column) {
      context.columns.push_back(columnName(tables, {index, column}));
      if (linker.needs({index, column})) reading.linkedColumns.push_back(column);
      if (!reading.labelColumn && namesALabel(plainKeyName(table.layout.columns[column])))
        reading.labelColumn = column;
    }
    context.records = 0;
    readInBatches(
        *table.file, context,
        [&](std::string_view text) { return wholeRowBytes(text, table.layout.dialect); },
        [&](const Chunk&) { return std::make_unique<RowBatch>(reading); });
    mostRows = std::max(mostRows, context.records);
  }
  context.records = mostRows;
  linker.addEdges();
}

}  // namespace

Format tableFormat() {
  return {"table", 2, [] { return phrase("rows of each table"); }, nullptr, looksLikeTable, readTableFiles};
}

}  // namespace limno
