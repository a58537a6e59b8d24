#pragma once

#include "drivers/common/change_dialect.h"

namespace limno {

// ScriptedChanges carries out the changes suite by the sections of an engine's SQL file. A derived class
// says how statements and batches reach the engine.
class ScriptedChanges : public ChangeEngine {
 public:
  std::string create(const TableShape& shape, const Job& job) final;
  void takeChanges(const std::vector<StagedTable>& batches, const Job& job) final;
  void write(WriteKind kind, size_t batch, int session, const Job& job) final;
  ReadResult read(const TableRead& read, int session, const Job& job) final;
  std::optional<double> timePlanning(const Job& job) final;
  NativeAnswer ask(const std::string& query, const Job& job) final;
  uint64_t countKeys(const Job& job) final;
  std::string version(const Job& job) final;
  std::optional<LiveFiles> liveFiles(const Job& job) override;

 protected:
  ScriptedChanges(Setup setup, std::string_view builtInSql)
      : setup_(std::move(setup)), dialect_(setup_, builtInSql) {}

  virtual void execute(const std::string& statement, int session, const Job& job) = 0;
  virtual NativeAnswer select(const std::string& query, int session, const Job& job) = 0;
  // Makes the batch readable under this name, in place of any earlier one.
  virtual void offer(const StagedTable& batch, const std::string& name, const Job& job) = 0;
  // Removes the earlier table, if it is named, and makes the one of table() and shape(). Returns the settings
  // that it has beside the set-up's own.
  virtual std::vector<std::string> replaceTable(const std::string& earlier, const Job& job) = 0;
  // Returns the marks that only this engine's SQL has.
  virtual SqlPlaceholders ownMarks() const { return {}; }

  const Setup& setup() const { return setup_; }
  const ChangeDialect& dialect() const { return dialect_; }
  const TableShape& shape() const { return shape_; }
  const std::string& table() const { return table_; }
  // Returns the table and, in the deferred mode, that of the pending changes.
  std::vector<std::string> withPending(const std::string& table) const;
  SqlPlaceholders marksFor(const std::string& table) const;

  void run(const std::string& section, const SqlPlaceholders& marks, int session, const Job& job);
  void runIfAny(const std::string& section, int session, const Job& job);
  // Runs a section, and returns the answer to its last statement.
  ResultSet answerTo(const std::string& section, const std::string& table, const Job& job);
  // Makes the view that reads go through, if there is one. A restarted engine may have lost it.
  void makeView(const Job& job);

 private:
  const SqlPlaceholders& marks() const { return marks_; }
  SqlPlaceholders marksWith(const std::string& changes) const;
  std::vector<std::string> writingStatements(const std::string& section, const SqlPlaceholders& marks) const;
  std::string indexSection() const;
  std::string rowsOfTable() const;

  bool fetchesRows(const TableRead& read) const;
  std::string sqlOf(const TableRead& read) const;
  void writeBatch(WriteKind kind, const SqlPlaceholders& marks, int session, const Job& job);
  void mergePending(int session, const Job& job);
  void changeSchema(WriteKind kind, const Job& job);

  Setup setup_;
  ChangeDialect dialect_;
  int tables_ = 0;
  std::string table_;
  TableShape shape_;
  SqlPlaceholders marks_;
  int pendingBatches_ = 0;
  bool hasIndex_ = false;
  std::optional<int> batchesSinceRefresh_;  // nothing without a materialized view
};

}  // namespace limno
