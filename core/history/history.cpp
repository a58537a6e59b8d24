#include "history/history.h"

#include <algorithm>

#include "base/error.h"
#include "base/json.h"
#include "history/checksum.h"
#include "text/strings.h"
#include "workspace/measurement_lock.h"

namespace limno {
namespace {

constexpr const char* kLatest = "latest";

constexpr const char* kRunColumns =
    "status, label, note, started, finished, plan_name, plan, suite, data, scale_name, environment, "
    "conditions, warnings, error";
constexpr const char* kSampleColumns =
    "setup, engine, scale, step, query_group, query_number, query, phase, repetition, x_name, x, metric, "
    "unit, value, status, checked_by, detail, facts";

[[noreturn]] void refuseRun(const Database& database, int64_t run) {
  database.refuse(phrase("run {} is damaged; restore the file, or delete that run", run));
}

[[noreturn]] void refuseReference(const std::string& reference) {
  if (reference == kLatest) throw InputError(phrase("there are no runs yet"));
  throw InputError(phrase("there is no run '{}'; 'limno history' lists them", excerpt(reference)));
}

// Limno writes only values that it can read back, so an unreadable one means damage.
template <class Read>
auto readOrRefuse(const Database& database, int64_t run, const Read& read) {
  try {
    return read();
  } catch (const Json::exception&) {
    refuseRun(database, run);
  } catch (const InputError&) {
    refuseRun(database, run);
  }
}

template <class T>
std::vector<T> readJsonRows(const Database& database, const char* select, int64_t run,
                            T (*fromJson)(const Json&)) {
  std::vector<T> values;
  Statement rows(database, select);
  for (rows.with(run); rows.step();)
    values.push_back(readOrRefuse(database, run, [&] { return fromJson(Json::parse(rows.text(0))); }));
  return values;
}

template <class T>
T fromJsonText(const std::string& text) {
  return Json::parse(text).get<T>();
}

RunRecord recordOf(const Statement& row) {
  checkRunStatus(row.text(1));
  return {row.integer(0),
          row.text(1),
          row.text(2),
          row.text(3),
          row.text(4),
          row.text(5),
          row.text(6),
          row.text(7),
          row.text(8),
          row.text(9),
          row.text(10),
          fromJsonText<Properties>(row.text(11)),
          fromJsonText<Properties>(row.text(12)),
          fromJsonText<std::vector<std::string>>(row.text(13)),
          row.text(14)};
}

// The trial is kept among the facts, so that a history of version 2 can be read as it is. Without it, a
// sample is of the first trial.
constexpr const char* kTrialFact = "trial";

Facts storedFactsOf(const Sample& sample) {
  Facts facts = sample.facts;
  if (sample.trial != 1) facts[kTrialFact] = sample.trial;
  return facts;
}

Sample sampleOf(const Statement& row) {
  Facts facts = fromJsonText<Facts>(row.text(17));
  const auto trial = facts.extract(kTrialFact);
  return {row.text(0),
          row.text(1),
          row.real(2).value_or(0),
          row.text(3),
          row.text(4),
          static_cast<int>(row.integer(5)),
          row.text(6),
          parsePhase(row.text(7)),
          static_cast<int>(row.integer(8)),
          row.text(9),
          row.real(10),
          row.text(11),
          row.text(12),
          row.real(13),
          parseStatus(row.text(14)),
          row.text(15),
          row.text(16),
          std::move(facts),
          trial ? static_cast<int>(std::clamp(trial.mapped(), 1.0, 1e9)) : 1};
}

}  // namespace

History::History(const Workspace& workspace, Access access) : database_(openHistory(workspace, access)) {
  if (access == Access::Peek || idsOfRunning().empty()) return;
  MeasurementLock lock(workspace);
  if (!lock.tryAcquire()) return;
  try {
    markRunningAsInterrupted();
  } catch (const std::runtime_error&) {
    diedUnmarked_ = idsOfRunning();  // a full disk, or damage elsewhere, must not hide the other runs
  }
}

RunRecord History::readRecord(const Statement& row) const {
  RunRecord record = readOrRefuse(database_, row.integer(0), [&] { return recordOf(row); });
  if (std::ranges::count(diedUnmarked_, record.id) > 0) record.status = kInterrupted;
  return record;
}

std::vector<int64_t> History::idsOfRunning() const {
  return Statement(database_, "SELECT id FROM run WHERE status = ?").with(kRunning).integers();
}

std::vector<RunRecord> History::runs() const {
  Statement rows(database_,
                 fmt::format("SELECT id, {} FROM run ORDER BY started DESC, id DESC", kRunColumns));
  std::vector<RunRecord> runs;
  while (rows.step()) {
    try {
      runs.push_back(readRecord(rows));
    } catch (const InputError&) {
      continue;  // A damaged record must not hide the others.
    }
  }
  return runs;
}

std::optional<int64_t> History::lookUpId(const std::string& reference) const {
  // No label is a number, so an id needs no search through all runs.
  if (const std::optional<int64_t> id = parseInteger<int64_t>(reference);
      id && *id > 0 && std::to_string(*id) == reference)
    return Statement(database_, "SELECT 1 FROM run WHERE id = ?").with(*id).step() ? id : std::nullopt;
  Statement row(database_,
                "SELECT id FROM run WHERE ?1 IN (NULLIF(label, ''), ?2) "
                "ORDER BY started DESC, id DESC LIMIT 1");
  return row.with(reference, kLatest).step() ? std::optional(row.integer(0)) : std::nullopt;
}

std::optional<RunRecord> History::lookUp(const std::string& reference) const {
  const std::optional<int64_t> id = lookUpId(reference);
  Statement row(database_, fmt::format("SELECT id, {} FROM run WHERE id = ?", kRunColumns));
  return id && row.with(*id).step() ? std::optional(readRecord(row)) : std::nullopt;
}

int64_t History::idOf(const std::string& reference) const {
  if (const std::optional<int64_t> id = lookUpId(reference)) return *id;
  refuseReference(reference);
}

RunRecord History::find(const std::string& reference) const {
  if (std::optional<RunRecord> found = lookUp(reference)) return std::move(*found);
  refuseReference(reference);
}

RecordedRun History::load(const std::string& reference) const {
  RecordedRun run{find(reference)};
  run.samples = samples(run.record.id);
  if (!hasJsonTables(database_)) return run;
  run.profiles = readJsonRows(database_, kProfilesOfRun, run.record.id, profileFromJson);
  run.queries = readJsonRows(database_, kQueriesOfRun, run.record.id, askedQueryFromJson);
  return run;
}

std::vector<Sample> History::samples(int64_t run) const {
  verifyChecksum(run);
  Statement rows(database_,
                 fmt::format("SELECT {} FROM sample WHERE run = ? ORDER BY rowid", kSampleColumns));
  std::vector<Sample> samples;
  for (rows.with(run); rows.step();)
    samples.push_back(readOrRefuse(database_, run, [&] { return sampleOf(rows); }));
  return samples;
}

void History::verifyRecords() const {
  Statement rows(database_, fmt::format("SELECT id, {} FROM run", kRunColumns));
  while (rows.step()) readRecord(rows);
}

void History::verify() const {
  database_.checkStructure();
  verifyRecords();
  for (const int64_t run : Statement(database_, "SELECT id FROM run").integers()) verifyChecksum(run);
}

void History::verifyChecksum(int64_t run) const {
  if (hasWrongChecksum(database_, run)) refuseRun(database_, run);
}

void History::prepareToWrite() {
  if (preparedToWrite_) return;
  database_.checkStructure();
  // A commit then survives a killed process without waiting for the disk between measurements.
  database_.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
  preparedToWrite_ = true;
}

int64_t History::begin(const RunRecord& record) {
  markRunningAsInterrupted();
  migrate(database_, historyMigrations());
  return insert(record);
}

int64_t History::insertWhole(const RecordedRun& run) {
  prepareToWrite();
  migrate(database_, historyMigrations());
  RunRecord record = run.record;
  if (record.status == kRunning) record.status = kInterrupted;
  database_.transaction([&] {
    record.id = insert(record);
    for (const Sample& sample : run.samples) add(record.id, sample);
    for (const Profile& profile : run.profiles) add(record.id, profile);
    for (const AskedQuery& asked : run.queries) add(record.id, asked);
    storeChecksum(database_, record.id);
  });
  return record.id;
}

int64_t History::insert(const RunRecord& record) {
  Statement(database_, fmt::format("INSERT INTO run ({}) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)", kRunColumns))
      .with(record.status, record.label, record.note, record.started, record.finished, record.planName,
            record.plan, record.suite, record.data, record.scaleName, jsonText(record.environment),
            jsonText(record.conditions), jsonText(record.warnings), record.error)
      .step();
  return database_.lastInsertedId();
}

int64_t History::add(int64_t run, const Sample& sample) {
  if (!insertSample_) {
    insertSample_.emplace(
        database_, fmt::format("INSERT INTO sample (run, {}) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                               kSampleColumns));
  }
  insertSample_
      ->with(run, sample.setup, sample.engine, std::optional(sample.scale), sample.step, sample.group,
             sample.queryNumber, sample.query, phaseName(sample.phase), sample.repetition, sample.xName,
             sample.x, sample.metric, sample.unit, sample.value, statusName(sample.status), sample.checkedBy,
             sample.detail, jsonText(storedFactsOf(sample)))
      .step();
  return database_.lastInsertedId();
}

void History::add(int64_t run, const Profile& profile) {
  Statement(database_, "INSERT INTO profile (run, content) VALUES (?, ?)")
      .with(run, jsonText(profileToJson(profile)))
      .step();
}

void History::add(int64_t run, const AskedQuery& asked) {
  Statement(database_, "INSERT INTO asked_query (run, content) VALUES (?, ?)")
      .with(run, jsonText(askedQueryToJson(asked)))
      .step();
}

void History::revise(int64_t sample, const Judgement& judgement) {
  Statement(database_, "UPDATE sample SET status = ?, checked_by = ?, detail = ? WHERE rowid = ?")
      .with(statusName(judgement.status), judgement.checkedBy, judgement.detail, sample)
      .step();
}

void History::update(const RunRecord& record) {
  Statement(database_,
            "UPDATE run SET status = ?, finished = ?, environment = ?, conditions = ?, warnings = ?, error = "
            "? WHERE id = ?")
      .with(record.status, record.finished, jsonText(record.environment), jsonText(record.conditions),
            jsonText(record.warnings), record.error, record.id)
      .step();
}

void History::finish(const RunRecord& record) {
  // On macOS, a plain fsync stops at the drive's cache.
  database_.execute("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  database_.transaction([&] {
    update(record);
    storeChecksum(database_, record.id);
  });
  database_.checkpointLog();  // A reader that closes last would not do this.
}

void History::setLabel(int64_t run, const std::string& label) {
  checkLabel(label);
  prepareToWrite();
  Statement(database_, "UPDATE run SET label = ? WHERE id = ?").with(label, run).step();
}

void History::setNote(int64_t run, const std::string& note) {
  prepareToWrite();
  Statement(database_, "UPDATE run SET note = ? WHERE id = ?").with(note, run).step();
}

void History::remove(int64_t run) {
  if (!lookUpId(std::to_string(run))) refuseReference(std::to_string(run));
  if (diedUnmarked_.empty() && std::ranges::count(idsOfRunning(), run) > 0)
    throw InputError(phrase("run {} is still under way", run));
  prepareToWrite();
  Statement(database_, "DELETE FROM run WHERE id = ?").with(run).step();
}

void History::markRunningAsInterrupted() {
  prepareToWrite();
  for (const int64_t run : idsOfRunning()) {
    database_.transaction([&] {
      Statement(database_, "UPDATE run SET status = ? WHERE id = ?").with(kInterrupted, run).step();
      storeChecksum(database_, run);
    });
  }
}

void checkRunStatus(const std::string& status) {
  if (status != kRunning && status != kInterrupted) parseStatus(status);
}

void checkLabel(const std::string& label) {
  if (label == kLatest || parseWholeNumber(label)) {
    throw InputError(phrase(
        "'{}' can't be a label, as it already names a run: a label is neither a number nor 'latest'", label));
  }
}

}  // namespace limno
