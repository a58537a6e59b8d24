#pragma once

#include "capabilities/sql_engine.h"
#include "drivers/common/worker_channel.h"
#include "harness/install/own_namespace.h"

namespace limno {

// This class sends the worker protocol's requests for the sql suite.
class WorkerSql : public SqlEngine {
 public:
  // `command` runs in place of the set-up's own. Its `start` request gets the further fields.
  WorkerSql(const std::vector<std::string>& command, const Setup& setup, const std::string& folder,
            const nlohmann::ordered_json& furtherFields, const Job& job);
  WorkerSql(const WorkerSql&) = delete;
  WorkerSql& operator=(const WorkerSql&) = delete;
  ~WorkerSql() override;

  // Has one of Limno's own workers work on the user's server: in the set-up's `schema`, or else in a schema
  // of its own, which the destructor drops.
  void enterSchema(const Setup& setup, const std::string& folder, const Job& job);

  SqlFacts facts() const override { return facts_; }
  void load(const StagedTable& table, const Job& job) override;
  void reopen(const StagedTable& table, const Job& job) override;
  void prepare(const std::string& statement, const Job& job) override;
  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override;
  std::optional<uint64_t> bytesHeld(const Job& job) override;
  NativeAnswer execute(const std::string& sql, const Job& job) override;
  SqlSession openSession(int client, const Job& job) override;
  std::optional<double> cpuSeconds() override { return channel_.reportedCpuSeconds(); }
  Profile profile(const std::string& sql, bool runs, const Job& job) override;
  void set(const std::string& statement, const Job& job) override;
  void reset(const Job& job) override;
  bool recover(const Job& job) override;
  std::optional<uint64_t> peakMemory() const override;
  std::string errorLogTail() override { return channel_.errorLogTail(); }

 protected:
  nlohmann::ordered_json ask(const char* operation, nlohmann::ordered_json fields, const Job& job);
  nlohmann::ordered_json described(const StagedTable& table) const;

 private:
  void checkLayoutsAgainst(const nlohmann::ordered_json& offered) const;
  std::optional<uint64_t> askForBytes(const nlohmann::ordered_json& table, const Job& job);

  Layouts layouts_;
  WorkerChannel channel_;
  SqlFacts facts_;
  bool loadsParquet_ = false;
  bool takesSettings_ = false;
  bool takesClients_ = false;
  bool takesCancel_ = false;
  bool isOnServer_ = false;
  std::optional<OwnNamespace> own_;
};

}  // namespace limno
