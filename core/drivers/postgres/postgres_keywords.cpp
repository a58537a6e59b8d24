#include "drivers/postgres/postgres_keywords.h"

#include <set>

#include "capabilities/graph_tables.h"
#include "capabilities/keyword_engine.h"
#include "drivers/postgres/server.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

class PostgresClient : public KeywordClient {
 public:
  PostgresClient(PostgresConnection connection, const SqlFile& sql, int radius)
      : connection_(std::move(connection)), sql_(sql), radius_(radius) {}

  TaskResult answer(const TaskRequest& request, const Job& job) override {
    const std::string name = taskName(request.task);
    if (!prepared_.contains(request.task)) {
      connection_.prepareQuery(name, sql_.statement(name, radius_), job);
      prepared_.insert(request.task);
    }
    TaskResult result{emptyAnswer(request.task)};
    connection_.executePrepared(name,
                                {arrayParameter(request.query.keywords), std::to_string(request.query.top)},
                                job, [&](const Row& row) { addRow(row, result.answer); });
    return result;
  }

 private:
  PostgresConnection connection_;
  const SqlFile& sql_;
  int radius_;
  std::set<Task> prepared_;
};

class PostgresEngine : public KeywordEngine {
 public:
  PostgresEngine(const Setup& setup, const Job& job)
      : sql_(SqlFile::of(setup)),
        server_(setup, job),
        schema_(server_.connection(), job),
        loader_(openSession(job)) {}

  EngineFacts facts() const override { return {schema_.serverVersion(), "disk", sqlTasks()}; }
  void clear(const Job& job) override { schema_.makeAnew(job); }

  void load(const KeywordData& data, const Job& job) override {
    radius_ = data.radius;
    for (const std::string& sql : sql_.statements("create", radius_)) loader_.execute(sql, {}, job);
    for (const char* table : kGraphTables) loader_.copyInto(table, tablePath(data.tablesFolder, table), job);
    for (const std::string& sql : sql_.statements("index", radius_)) loader_.execute(sql, {}, job);
  }

  IndexReport describeIndex(const Job& job) override {
    IndexReport report;
    loader_.execute(sql_.statement("size"), {}, job, [&](const Row& row) { report.bytes = row.whole(0); });
    return report;
  }

  std::unique_ptr<KeywordClient> connect(int /*number*/, const Job& job) override {
    return std::make_unique<PostgresClient>(openSession(job), sql_, radius_);
  }

  std::optional<uint64_t> peakMemory() const override { return server_.peakMemory(); }

 private:
  PostgresConnection openSession(const Job& job) const {
    PostgresConnection session = schema_.connect(job);
    server_.tune(session, sql_.statements("session"), job);
    schema_.putFirst(session, job);
    return session;
  }

  SqlFile sql_;
  PostgresServer server_;
  OwnSchema schema_;
  PostgresConnection loader_;
  int radius_ = 0;
};

}  // namespace

std::unique_ptr<KeywordEngine> startPostgresKeywords(const Setup& setup, const std::string& /*folder*/,
                                                     const Job& job) {
  return std::make_unique<PostgresEngine>(setup, job);
}

}  // namespace limno
