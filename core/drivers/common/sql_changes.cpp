#include "drivers/common/sql_changes.h"

#include <set>

#include "base/resources.h"
#include "drivers/common/change_setups.h"
#include "drivers/common/scripted_changes.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string dialectSqlOf(const Setup& setup) {
  // StarRocks' file holds only what it does otherwise than MySQL.
  return changeSqlFrom(dialectOf(setup) == "starrocks" ? std::vector<std::string>{"mysql", "starrocks"}
                                                       : std::vector{dialectOf(setup)});
}

std::string whyNoChangesBySql(const Setup& setup) {
  if (setup.sql.empty() && resourceText(fmt::format("engines/changes/{}.sql", dialectOf(setup))).empty())
    return phrase(
        "Limno has no SQL for changes in the dialect {}, so the set-up needs a file of its own as 'sql'",
        dialectOf(setup));
  return whyNoChangesInOneMode(setup, true);
}

// A batch is loaded into a table of its own, as the sql suite would load it.
class SqlChanges : public ScriptedChanges {
 public:
  SqlChanges(const Setup& setup, const std::string& folder, const Job& job)
      : ScriptedChanges(setup, dialectSqlOf(setup)), engine_(startEngine<SqlEngine>(setup, folder, job)) {
    runIfAny("session", 0, job);
  }

  SqlFacts facts() const override { return engine_->facts(); }

  void openSessions(int count, const Job& job) override {
    sessions_.clear();
    for (int session = 1; session <= count; ++session) {
      sessions_.push_back(engine_->openWriter(job));
      runIfAny("session", session, job);
    }
  }

  StoredFiles files(const Job& job) override {
    StoredFiles stored{.changeInPlace = true};
    if (!dialect().has("files")) return stored;
    for (const SqlRow& row : answerTo("files", table(), job).rows)
      stored.files.push_back(
          {row.at(0).text, parseWholeNumber(row.at(1).text).value_or(0), row.at(2).text == "1"});
    return stored;
  }

  // An engine can stop a query, but not a write.
  bool recover(const Job& job) override { return !isWriting_ && engine_->recover(job); }
  void killWriter() override {}
  void restartWriter(const Job& /*job*/) override { sessions_.clear(); }
  std::optional<uint64_t> peakMemory() const override { return engine_->peakMemory(); }
  std::string errorLogTail() override { return engine_->errorLogTail(); }

 private:
  void execute(const std::string& statement, int session, const Job& job) override {
    const auto send = [&](const std::string& sql) {
      if (session > 0) return static_cast<void>(sessions_.at(session - 1)(sql, job));
      isWriting_ = true;
      engine_->prepare(sql, job);
      isWriting_ = false;
    };
    try {
      send(statement);
    } catch (const EngineError&) {
      // The statement may have been part of a transaction, which would hold its locks and refuse all else.
      try {
        send("ROLLBACK");
      } catch (const EngineError&) {
        job.checkpoint();
      }
      throw;
    }
  }

  NativeAnswer select(const std::string& query, int session, const Job& job) override {
    return session == 0 ? engine_->execute(query, job) : sessions_.at(session - 1)(query, job);
  }

  void offer(const StagedTable& batch, const std::string& name, const Job& job) override {
    StagedTable staged = asCsv(batch);
    staged.name = name;
    if (made_.erase(name) > 0) execute("DROP TABLE " + name, 0, job);
    isWriting_ = true;
    engine_->fetch(staged, job);
    engine_->load(staged, job);
    isWriting_ = false;
    made_.insert(name);
  }

  std::vector<std::string> replaceTable(const std::string& earlier, const Job& job) override {
    if (shape().hasNestedValues())
      throw Unsupported(phrase("Limno gives {} no lists, maps, structs or bytes", setup().engine));
    sessions_.clear();
    if (made_.erase(earlier) > 0) {
      run("drop table", marksFor(earlier), 0, job);
      if (isDeferred(setup())) run("drop pending", marksFor(earlier), 0, job);
    }
    runIfAny("create table", 0, job);
    made_.insert(table());
    std::vector<std::string> settings;
    for (const auto& [name, value] : setup().settings)
      settings.push_back(fmt::format("{} = {}", name, value));
    return settings;
  }

  SqlPlaceholders ownMarks() const override {
    const std::string textType = engine_->facts().textType;
    return {{"{text_type}", textType.empty() ? "text" : textType}};
  }

  std::unique_ptr<SqlEngine> engine_;
  // Only what is known to exist is dropped, as a server may find another schema's table by the same name.
  std::set<std::string> made_;
  bool isWriting_ = false;  // in session 0
  std::vector<SqlSession> sessions_;
};

}  // namespace

Offer changesBySql(std::vector<Setup> (*setups)(), Setup (*adapt)(Setup setup)) {
  return offerOf<ChangeEngine>(
      [adapt](const Setup& setup, const std::string& folder, const Job& job) {
        return std::make_unique<SqlChanges>(adapt == nullptr ? setup : adapt(setup), folder, job);
      },
      {.sql = dialectSqlOf, .whyNot = whyNoChangesBySql, .setups = setups});
}

}  // namespace limno
