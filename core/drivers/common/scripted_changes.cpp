#include "drivers/common/scripted_changes.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "drivers/common/change_marks.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {
namespace {

uint64_t wholeAt(const ResultSet& result, size_t column) {
  const std::optional<uint64_t> number = result.rows.empty() || column >= result.rows.front().size()
                                             ? std::nullopt
                                             : parseWholeNumber(result.rows.front()[column].text);
  if (!number) throw EngineError(phrase("the answer has no whole number in column {}", column + 1));
  return *number;
}

std::string batchName(size_t batch) {
  return fmt::format("limno_changes_{}", batch + 1);
}

std::string sectionOf(WriteKind kind) {
  return kWriteSections.at(static_cast<size_t>(kind));
}

std::string presentMoment() {
  const auto now = std::chrono::system_clock::now();
  const auto sinceEpoch = std::chrono::duration_cast<std::chrono::milliseconds>(now.time_since_epoch());
  return fmt::format("{:%F %T}.{:03}", fmt::gmtime(std::chrono::system_clock::to_time_t(now)),
                     sinceEpoch.count() % 1000);
}

}  // namespace

std::string ScriptedChanges::create(const TableShape& shape, const Job& job) {
  if (isDeferred(setup_) && !shape.partial.empty())
    throw Unsupported(phrase("a deferred merge keeps whole rows, so it takes no changes to a few columns"));
  // This finds a type that the engine's SQL can't check.
  dialect_.rowNumberOf(shape.columns, Checksum::Full);
  // Each table gets a new name, so that nothing cached about the old one can help.
  const std::string earlier = std::exchange(table_, fmt::format("changed_{}", ++tables_));
  shape_ = shape;
  marks_ = marksFor(table_);
  pendingBatches_ = 0;
  hasIndex_ = false;
  batchesSinceRefresh_.reset();
  std::vector<std::string> settings = replaceTable(earlier, job);
  if (isDeferred(setup_)) run("create pending", marks(), 0, job);
  makeView(job);
  for (const std::string& key : withChangeKeys({})) {
    const std::string setting = fmt::format("{} = {}", key, setup_.option(key));
    if (setup_.has(key) && std::ranges::count(settings, setting) == 0) settings.push_back(setting);
  }
  return joined(settings, "; ");
}

void ScriptedChanges::takeChanges(const std::vector<StagedTable>& batches, const Job& job) {
  for (size_t batch = 0; batch < batches.size(); ++batch) offer(batches[batch], batchName(batch), job);
}

void ScriptedChanges::write(WriteKind kind, size_t batch, int session, const Job& job) {
  if (takesBatch(kind)) return writeBatch(kind, marksWith(batchName(batch)), session, job);
  if (kind == WriteKind::AddColumn || kind == WriteKind::RenameColumn) return changeSchema(kind, job);
  if (kind == WriteKind::BuildView && isDeferred(setup_))
    throw Unsupported(phrase("Limno keeps no materialized view over a deferred merge"));
  SqlPlaceholders timed = marks();
  timed["{now}"] = presentMoment();
  const std::vector<std::string> statements =
      writingStatements(kind == WriteKind::BuildIndex ? indexSection() : sectionOf(kind), timed);
  if (kind == WriteKind::Compact || kind == WriteKind::Cluster) mergePending(session, job);
  for (const std::string& statement : statements) execute(statement, session, job);
  if (kind == WriteKind::BuildIndex) hasIndex_ = true;
  if (kind == WriteKind::BuildView) batchesSinceRefresh_ = 0;
}

void ScriptedChanges::writeBatch(WriteKind kind, const SqlPlaceholders& marks, int session, const Job& job) {
  if (batchesSinceRefresh_ && dialect_.has("feed view")) run("feed view", marks, session, job);
  // Only the small batches are deferred. A bulk write that left its work for later would look quicker than it
  // is.
  const bool defers = isDeferred(setup_) && (kind == WriteKind::Capture || kind == WriteKind::Contend);
  if (!defers) mergePending(session, job);
  const std::string section = defers ? "append pending" : sectionOf(kind);
  for (const std::string& statement : writingStatements(section, marks)) execute(statement, session, job);
  // A merge would clear away what another writer has appended meanwhile.
  if (kind == WriteKind::Contend) return;
  if (defers && ++pendingBatches_ >= countOf(setup_, "merge_every", kDefaultMergeEvery))
    mergePending(session, job);
  if (hasIndex_) runIfAny("update index", session, job);
  if (batchesSinceRefresh_ && ++*batchesSinceRefresh_ % countOf(setup_, "refresh_every", 1) == 0)
    runIfAny("refresh view", session, job);
}

// The view gives the same rows before, between and after these two steps.
void ScriptedChanges::mergePending(int session, const Job& job) {
  if (pendingBatches_ == 0) return;
  run("cdc", marksWith(marks().at("{pending}")), session, job);
  run("clear pending", marks(), session, job);
  pendingBatches_ = 0;
}

void ScriptedChanges::changeSchema(WriteKind kind, const Job& job) {
  if (isDeferred(setup_))
    throw Unsupported(phrase("Limno does not change the schema under a deferred merge"));
  run(sectionOf(kind), marks(), 0, job);
  if (kind == WriteKind::AddColumn) {
    shape_.columns.push_back({kAddedColumn, {ColumnType::Kind::Bigint}});
    shape_.facts.push_back({.hasNull = true});
  } else {
    std::ranges::find(shape_.columns, shape_.renamed, &Column::name)->name = kRenamedColumn;
  }
  marks_ = marksFor(table_);
  makeView(job);
}

ReadResult ScriptedChanges::read(const TableRead& read, int session, const Job& job) {
  const NativeAnswer answer = select(sqlOf(read), session, job);
  const ResultSet result = answer.allRows(job);
  return {answer.seconds,
          fetchesRows(read) ? quickStateOf(shape_.columns, result)
                            : TableState{wholeAt(result, 0), wholeAt(result, 1)},
          answer.planningSeconds};
}

std::optional<double> ScriptedChanges::timePlanning(const Job& job) {
  if (!dialect_.has("plan")) return {};
  return select(dialect_.expression("plan", {{"{query}", sqlOf({})}}), 0, job).seconds;
}

NativeAnswer ScriptedChanges::ask(const std::string& query, const Job& job) {
  return select(filledIn(query, {{kTableMark, rowsOfTable()}}), 0, job);
}

uint64_t ScriptedChanges::countKeys(const Job& job) {
  const std::string sql = fmt::format("SELECT count(*) FROM (SELECT DISTINCT {} FROM {}) AS found",
                                      dialect_.eachName(shape_.key), rowsOfTable());
  return wholeAt(select(sql, 0, job).allRows(job), 0);
}

std::string ScriptedChanges::version(const Job& job) {
  if (isDeferred(setup_))
    throw Unsupported(phrase("the two tables of a deferred merge have no version in common"));
  const ResultSet result = answerTo("version", table_, job);
  if (result.rows.empty()) throw EngineError(phrase("the table has no version"));
  return result.rows.front().at(0).text;
}

std::optional<LiveFiles> ScriptedChanges::liveFiles(const Job& job) {
  if (!dialect_.has("live files")) return {};
  LiveFiles live;
  for (const std::string& name : withPending(table_)) {
    const ResultSet result = answerTo("live files", name, job);
    live = {live.dataFiles + wholeAt(result, 0), live.deleteFiles + wholeAt(result, 1),
            live.bytes + wholeAt(result, 2)};
  }
  return live;
}

std::vector<std::string> ScriptedChanges::withPending(const std::string& table) const {
  return isDeferred(setup_) ? std::vector{table, table + "_pending"} : std::vector{table};
}

void ScriptedChanges::run(const std::string& section, const SqlPlaceholders& marks, int session,
                          const Job& job) {
  for (const std::string& statement : dialect_.statements(section, marks)) execute(statement, session, job);
}

void ScriptedChanges::runIfAny(const std::string& section, int session, const Job& job) {
  if (dialect_.has(section)) run(section, marks(), session, job);
}

ResultSet ScriptedChanges::answerTo(const std::string& section, const std::string& table, const Job& job) {
  ResultSet result;
  for (const std::string& sql : dialect_.statements(section, marksFor(table)))
    result = select(sql, 0, job).allRows(job);
  return result;
}

void ScriptedChanges::makeView(const Job& job) {
  runIfAny(isDeferred(setup_) ? "deferred view" : "current view", 0, job);
}

// An empty section would pass for a very quick write.
std::vector<std::string> ScriptedChanges::writingStatements(const std::string& section,
                                                            const SqlPlaceholders& marks) const {
  std::vector<std::string> statements = dialect_.statements(section, marks);
  if (statements.empty()) throw EngineError(phrase("the section '{}' has no statement", section));
  return statements;
}

std::string ScriptedChanges::indexSection() const {
  const ColumnType type =
      std::ranges::find(shape_.columns, setup_.option("secondary_index"), &Column::name)->type;
  const bool takesRanges = type.isTime() || type.kind == ColumnType::Kind::Decimal;
  return takesRanges && dialect_.has("range index") ? "range index" : sectionOf(WriteKind::BuildIndex);
}

std::string ScriptedChanges::rowsOfTable() const {
  return isDeferred(setup_) || dialect_.has("current view") ? marks().at("{current}") : table_;
}

SqlPlaceholders ScriptedChanges::marksFor(const std::string& table) const {
  SqlPlaceholders marks = changeMarks(table, shape_, setup_, dialect_);
  marks["{definitions}"] = filledIn(marks.at("{definitions}"), ownMarks());
  marks.merge(ownMarks());
  return marks;
}

SqlPlaceholders ScriptedChanges::marksWith(const std::string& changes) const {
  SqlPlaceholders all = marks();
  all["{changes}"] = changes;
  all["{last_changes}"] = dialect_.expression("last changes", all);
  return all;
}

// Planning the checksum would take some engines longer than finding a row. Only nested values need it.
bool ScriptedChanges::fetchesRows(const TableRead& read) const {
  return read.fetchesRows && !shape_.hasNestedValues();
}

std::string ScriptedChanges::sqlOf(const TableRead& read) const {
  const auto columnNamed = [&](const std::string& name) {
    return *std::ranges::find(shape_.columns, name, &Column::name);
  };
  std::string rows = rowsOfTable();
  if (!read.version.empty())
    rows = dialect_.expression("at version", {{"{table}", table_}, {"{version}", read.version}});
  if (!read.groupedBy.empty())
    rows = batchesSinceRefresh_
               ? marks().at("{view}")
               : fmt::format("({}) AS limno_groups", rollupSql(dialect_.name(read.groupedBy), rows));
  std::vector<std::string> conditions;
  conditions.reserve(read.columns.size());
  for (size_t i = 0; i < read.columns.size(); ++i)
    conditions.push_back(dialect_.name(read.columns[i]) + " = " +
                         dialect_.literalOf(read.values.at(i), columnNamed(read.columns[i])));
  if (fetchesRows(read))
    return fmt::format("SELECT {} FROM {} WHERE {}", marks().at("{columns}"), rows,
                       joined(conditions, " AND "));
  const std::vector<Column> columns =
      read.groupedBy.empty() ? shape_.columns : rollupColumns(columnNamed(read.groupedBy));
  return dialect_.expression("read",
                             {{"{rows}", rows},
                              {"{row_number}", dialect_.rowNumberOf(columns, read.checksum)},
                              {"{filter}", conditions.empty() ? "true" : joined(conditions, " AND ")}});
}

}  // namespace limno
