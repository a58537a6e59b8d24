#include "suites/sql/host.h"

#include <fstream>
#include <utility>

#include "base/error.h"
#include "base/page_cache.h"
#include "base/units.h"
#include "harness/plan/setup_options.h"
#include "harness/timing/timing.h"
#include "suites/sql/validate/answer_digest.h"
#include "suites/sql/validate/answer_fingerprint.h"
#include "tables/sql/statement.h"
#include "text/strings.h"

namespace limno {
namespace {

// A host has one engine, and that has one answer at a time.
NativeAnswer& latestAnswer() {
  static NativeAnswer answer;
  return answer;
}

}  // namespace

ResultSet SavedAnswer::readRows() const {
  std::ifstream file(path, std::ios::binary);
  cereal::BinaryInputArchive archive(file);
  ResultSet result{columns, std::vector<SqlRow>(rows)};
  for (SqlRow& row : result.rows) archive(row);
  return result;
}

TableLoad timeLoad(SqlEngine& engine, StagedTable table, bool measuresSize, const Job& job) {
  engine.fetch(table, job);
  const double seconds = timeOnce([&] { engine.load(table, job); });
  return {seconds, measuresSize ? engine.bytesOf(table.name, job) : std::nullopt};
}

TableLoad timePrepare(SqlEngine& engine, const std::string& script, SqlQuoting quoting, const Job& job) {
  const std::vector<SqlStatement> statements = splitStatements(script, quoting);
  const std::optional<uint64_t> before = engine.bytesHeld(job);
  const double seconds = timeOnce([&] {
    for (const SqlStatement& statement : statements) engine.prepare(statement.text, job);
  });
  const std::optional<uint64_t> after = engine.bytesHeld(job);
  return {seconds, before && after ? std::optional(std::max(*after, *before) - *before) : std::nullopt};
}

QueryCost timeQuery(SqlEngine& engine, const std::string& sql, bool mayRepeat, const Job& job) {
  int executions = 0;
  const auto execute = [&] {
    ++executions;
    return (latestAnswer() = engine.execute(sql, job)).seconds;
  };
  // A worker's count starts with its first answer.
  const double cpuBefore = engine.cpuSeconds().value_or(0);
  const auto [seconds, calls] = mayRepeat ? meanOfBatch(execute) : BatchTime{execute(), 1};
  const std::optional<double> cpuAfter = engine.cpuSeconds();
  return {seconds, calls, cpuAfter ? std::optional((*cpuAfter - cpuBefore) / executions) : std::nullopt};
}

SavedAnswer saveAnswer(SqlEngine& /*engine*/, const std::string& sql, const std::string& path,
                       const Job& job) {
  const NativeAnswer answer = std::exchange(latestAnswer(), {});
  // Some file systems write a file to the disk at once if it replaces another's contents.
  removeTree(path);
  std::ofstream file(path, std::ios::binary);
  cereal::BinaryOutputArchive archive(file);
  AnswerDigest digest(sql, answer.columns);
  AnswerFingerprint fingerprint;
  uint64_t rows = 0;
  try {
    answer.forEachRow(job, [&](const SqlRow& row) {
      archive(row);
      digest.add(row);
      fingerprint.add(row);
      ++rows;
    });
  } catch (const cereal::Exception&) {
    file.setstate(std::ios::badbit);
  }
  if (!file.flush()) throw std::runtime_error(path + ": " + lastSystemError());
  return {path, answer.columns, rows, digest.value(), fingerprint.facts()};
}

void evictTables(SqlEngine& engine, const Job& job) {
  const std::string path = engine.facts().tablesPath;
  const auto [cached, all] = evictFromPageCache(path, job);
  if (all == 0) throw EngineError(phrase("it can't run cold, as there are no tables in {}", path));
  if (cached > all / 100) {
    throw EngineError(
        phrase("it can't run cold, as {} of its {} stay in the system's cache; is {} on a RAM disk, in use, "
               "or another user's?",
               formatBytes(static_cast<double>(cached)), formatBytes(static_cast<double>(all)), path));
  }
}

std::vector<std::string> applySettings(SqlEngine& engine, const std::vector<SessionStatement>& settings,
                                       const Job& job) {
  std::vector<std::string> refusals(settings.size());
  for (size_t place = 0; place < settings.size(); ++place) {
    try {
      engine.set(settings[place].sql, job);
    } catch (const EngineError& error) {
      refusals[place] = error.what();
    }
  }
  return refusals;
}

TableLoad SqlHost::prepare() {
  try {
    return call<&timePrepare>(forLoading(), {withVariablesFilledIn(setup()).prepare,
                                             sqlHabitsOf(setup()).quoting.value_or(SqlQuoting::Standard)});
  } catch (const HostFailure& failure) {
    throw HostFailure(failure.status, phrase("its 'prepare': {}", failure.what()));
  }
}

std::pair<QueryCost, SavedAnswer> SqlHost::measure(const std::string& sql, double timeout, bool mayRepeat) {
  const QueryCost cost = call<&timeQuery>(forOneQuery(timeout), {sql, mayRepeat});
  CallLimits converting = forLoading();
  converting.isRecoverable = true;
  return {cost, call<&saveAnswer>(converting, {sql, joinPath(scratchFolder(), "answer")})};
}

void SqlHost::withSettingsOf(const SqlQuery::Text& text, Recorder& recorder,
                             const std::function<void()>& work) {
  if (text.settings.empty()) return work();
  // If this fails, the host is stopped, and its settings go with it.
  const auto reset = [&] {
    if (isRunning()) call<&SqlEngine::reset>(forLoading());
  };
  try {
    for (size_t place = 0; const std::string& refusal : call<&applySettings>(forLoading(), {text.settings})) {
      const SessionStatement& setting = text.settings[place++];
      const std::string statement = excerpt(setting.sql);
      if (refusal.empty()) continue;
      const std::string cause = shortened(singleLine(withoutSecrets(refusal)), 200);
      if (text.isForOneEngine || setting.choosesSchema)
        throw HostFailure(Status::Failed, phrase("it refuses '{}': {}", statement, cause));
      recorder.warn(phrase("{} runs without '{}', which it refuses: {}", setup().name, statement, cause));
    }
    work();
  } catch (const HostFailure&) {
    reset();
    throw;
  }
  reset();
}

void SqlHost::suspendOn(const std::vector<StagedTable>& tables) {
  call<&SqlEngine::keepTables>(forLoading());
  suspend([this, &tables] { reopen(tables); });
}

void SqlHost::reopen(const std::vector<StagedTable>& tables) {
  if (hasExistingTables(setup())) return;
  for (const StagedTable& table : tables) call<&SqlEngine::reopen>(forLoading(), {table});
}

void SqlHost::startCold(const std::vector<StagedTable>& tables) {
  if (!isSuspended()) suspendOn(tables);
  CallLimits evicting = forLoading();
  evicting.isRecoverable = true;
  call<&evictTables>(evicting);
}

}  // namespace limno
