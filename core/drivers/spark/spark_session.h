#pragma once

#include <nlohmann/json_fwd.hpp>

#include "base/temporary_folder.h"
#include "capabilities/sql_engine.h"
#include "drivers/common/worker_channel.h"
#include "drivers/spark/formats.h"
#include "drivers/spark/packages.h"
#include "harness/install/own_namespace.h"

namespace limno {

// A session runs Spark in a worker, with the set-up's table format. It works either in the user's schema, or
// in a namespace of its own that the destructor drops.
class SparkSession {
 public:
  static constexpr const char* kSourceView = "limno_source";

  // If `streamJob` names the jar of a streaming job, Spark gets that jar and the clients that the job needs.
  static std::unique_ptr<SparkSession> start(const Setup& setup, const std::string& folder, const Job& job,
                                             const std::string& streamJob = {});
  // The constructor does not open the session, so callers should use start().
  SparkSession(const Setup& setup, const std::string& folder, SparkUse use);
  SparkSession(const SparkSession&) = delete;
  SparkSession& operator=(const SparkSession&) = delete;
  ~SparkSession();

  const Setup& setup() const { return setup_; }
  const TableFormat& format() const { return format_; }
  SqlFacts facts() const;
  std::string catalog() const;
  const std::string& ownNamespace() const { return own_->name(); }

  // Only one thread may call execute(). Any number may call the other two, whose rows come in one piece.
  NativeAnswer execute(const std::string& sql, const Job& job);
  NativeAnswer executeWhole(const std::string& sql, const Job& job);
  ResultSet run(const std::string& sql, const Job& job) { return executeWhole(sql, job).allRows(job); }
  // Sends a request to spark_worker.py, and returns the reply.
  nlohmann::ordered_json ask(nlohmann::ordered_json request, const Job& job);
  // On a cluster, brings the table's files to where the executors can read them.
  void fetch(StagedTable& table, const Job& job);
  // Makes the table's files readable as a view.
  void view(const StagedTable& table, const Job& job, const std::string& name = kSourceView);

  // Makes one of the tables of the set-up that `tables_of` names readable.
  void takeOver(const std::string& table, const Job& job);

  // The next five functions work on the session's own namespace.
  void keepTables() const {
    if (own_) keepNamespace(own_->name(), folder_);
  }
  std::vector<std::string> tables(const Job& job) { return tablesIn(own_->name(), job); }
  std::string locationOf(const std::string& table, const Job& job);
  void dropTable(const std::string& table, const Job& job);
  void renewNamespace(const Job& job);

  // Starts Spark anew in the same namespace, after the worker was killed.
  void restart(const Job& job);
  // Returns false if the worker is lost.
  bool stopStatement(const Job& job);
  std::optional<uint64_t> peakMemory() const;
  WorkerChannel& channel() { return *channel_; }
  std::string errorLogTail() { return channel_->errorLogTail(); }

 private:
  void open(const std::string& streamJob, const Job& job);
  void launch(const Job& job);
  void openExisting(const std::string& schema, const Job& job);
  void viewFolder(const std::string& name, const std::string& folder, const Job& job);
  std::string qualified(const std::string& name) const;
  std::string folderOf(const std::string& name) const;
  std::vector<std::string> tablesIn(const std::string& name, const Job& job);
  void makeOwn(const Job& job);
  void enterOwn(const Job& job);
  void dropOwn(const Job& job);
  void drop(const std::string& name, const Job& job);
  void unlist(const std::string& name, const std::string& table, const Job& job);

  Setup setup_;
  std::string folder_;
  SparkPackages packages_;
  const TableFormat& format_;
  LakePlace place_;
  std::optional<TemporaryFolder> linkFolder_;  // holds a link to the warehouse
  std::optional<WorkerChannel> channel_;       // empty only while it is replaced
  std::string streamJob_;
  std::string version_;
  std::optional<OwnNamespace> own_;  // none with the user's own tables
};

}  // namespace limno
