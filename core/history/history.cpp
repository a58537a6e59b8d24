#include "history/history.h"

#include "base/error.h"
#include "base/json.h"
#include "base/paths.h"
#include "history/schema.h"
#include "text/strings.h"
#include "workspace/measurement_lock.h"

namespace limno {
namespace {

constexpr const char* kInMemory = ":memory:";
constexpr const char* kLatest = "latest";

constexpr const char* kRunColumns =
    "status, label, note, started, finished, plan_name, plan, suite, data, scale_name, environment, "
    "conditions, warnings, error";
constexpr const char* kSampleColumns =
    "setup, engine, scale, step, query_group, query_number, query, phase, repetition, x_name, x, metric, "
    "unit, value, status, checked_by, detail, facts";

std::string historyPath(const Workspace& workspace, History::Access access) {
  const std::string path = workspace.path("history.sqlite");
  if (access == History::Access::Create) makeFolders(workspace.root());
  return access == History::Access::Create || pathExists(path) ? path : kInMemory;
}

template <class T>
T fromJsonText(const std::string& text, const std::string& path) {
  try {
    return Json::parse(text).get<T>();
  } catch (const Json::exception& error) {
    throw InputError(
        {path}, phrase("the file is damaged ({}); restore it, or move it away to start anew", error.what()));
  }
}

std::vector<RunRecord> readRuns(Statement& rows, const std::string& path) {
  std::vector<RunRecord> runs;
  while (rows.step()) {
    runs.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5),
                    rows.text(6), rows.text(7), rows.text(8), rows.text(9), rows.text(10),
                    fromJsonText<Properties>(rows.text(11), path),
                    fromJsonText<Properties>(rows.text(12), path),
                    fromJsonText<std::vector<std::string>>(rows.text(13), path), rows.text(14)});
  }
  return runs;
}

}  // namespace

History::History(const Workspace& workspace, Access access)
    : path_(historyPath(workspace, access)), database_(path_) {
  migrate(database_, path_, historyMigrations());
  // A commit then survives a killed process without waiting for the disk between measurements.
  database_.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
  if (!Statement(database_, "SELECT 1 FROM run WHERE status = ?").with(kRunning).step()) return;
  if (MeasurementLock lock(workspace); lock.tryAcquire()) markRunningAsInterrupted();
}

std::vector<RunRecord> History::runs() const {
  Statement rows(database_,
                 fmt::format("SELECT id, {} FROM run ORDER BY started DESC, id DESC", kRunColumns));
  return readRuns(rows, path_);
}

std::optional<RunRecord> History::lookUp(const std::string& reference) const {
  Statement rows(database_, fmt::format("SELECT id, {} FROM run WHERE ?1 IN (CAST(id AS TEXT), NULLIF(label, "
                                        "''), ?2) ORDER BY started DESC, id DESC LIMIT 1",
                                        kRunColumns));
  std::vector<RunRecord> found = readRuns(rows.with(reference, kLatest), path_);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

RunRecord History::find(const std::string& reference) const {
  if (std::optional<RunRecord> found = lookUp(reference)) return std::move(*found);
  if (reference == kLatest) throw InputError(phrase("there are no runs yet"));
  throw InputError(phrase("there is no run '{}'; 'limno history' lists them", excerpt(reference)));
}

RecordedRun History::load(const std::string& reference) const {
  RecordedRun run{find(reference)};
  run.samples = samples(run.record.id);
  return run;
}

std::vector<Sample> History::samples(int64_t run) const {
  Statement rows(database_,
                 fmt::format("SELECT {} FROM sample WHERE run = ? ORDER BY rowid", kSampleColumns));
  std::vector<Sample> samples;
  for (rows.with(run); rows.step();) {
    samples.push_back({rows.text(0), rows.text(1), rows.real(2).value_or(0), rows.text(3), rows.text(4),
                       static_cast<int>(rows.integer(5)), rows.text(6), parsePhase(rows.text(7)),
                       static_cast<int>(rows.integer(8)), rows.text(9), rows.real(10), rows.text(11),
                       rows.text(12), rows.real(13), parseStatus(rows.text(14)), rows.text(15), rows.text(16),
                       fromJsonText<Facts>(rows.text(17), path_)});
  }
  return samples;
}

int64_t History::begin(const RunRecord& record) {
  markRunningAsInterrupted();
  return insert(record);
}

int64_t History::insertWhole(const RecordedRun& run) {
  RunRecord record = run.record;
  if (record.status == kRunning) record.status = kInterrupted;
  database_.transaction([&] {
    record.id = insert(record);
    for (const Sample& sample : run.samples) add(record.id, sample);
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
             sample.detail, jsonText(sample.facts))
      .step();
  return database_.lastInsertedId();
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

void History::setLabel(int64_t run, const std::string& label) {
  checkLabel(label);
  Statement(database_, "UPDATE run SET label = ? WHERE id = ?").with(label, run).step();
}

void History::setNote(int64_t run, const std::string& note) {
  Statement(database_, "UPDATE run SET note = ? WHERE id = ?").with(note, run).step();
}

void History::remove(int64_t run) {
  if (find(std::to_string(run)).status == kRunning)
    throw InputError(phrase("run {} is still under way", run));
  Statement(database_, "DELETE FROM run WHERE id = ?").with(run).step();
}

void History::markRunningAsInterrupted() {
  Statement(database_, "UPDATE run SET status = ? WHERE status = ?").with(kInterrupted, kRunning).step();
}

void checkLabel(const std::string& label) {
  if (label == kLatest || parseWholeNumber(label)) {
    throw InputError(phrase(
        "'{}' can't be a label, as it already names a run: a label is neither a number nor 'latest'", label));
  }
}

}  // namespace limno
