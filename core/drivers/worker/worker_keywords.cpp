#include "drivers/worker/worker_keywords.h"

#include "base/json.h"
#include "base/process_memory.h"
#include "capabilities/answer_rows.h"
#include "capabilities/answer_size.h"
#include "drivers/common/worker_channel.h"
#include "drivers/worker/worker_protocol.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

class WorkerClient : public KeywordClient {
 public:
  WorkerClient(WorkerChannel& channel, const SqlFile& sql, int radius, int number)
      : channel_(channel), radius_(radius), number_(number) {
    for (const Task task : kTasks) statements_[task] = sql.statements(taskName(task), radius);
  }

  TaskResult answer(const TaskRequest& request, const Job& job) override {
    const auto& [task, query] = request;
    Json reply = channel_.ask({{"op", "query"},
                               {"client", number_},
                               {"task", taskName(task)},
                               {"keywords", query.keywords},
                               {"top", query.top},
                               {"all", query.all},
                               {"radius", radius_},
                               {"most_rows", kMostAnswerRows},
                               {"sql", statements_[task]}},
                              job);
    return {answerFromJsonRows(task, reply["rows"])};
  }

 private:
  WorkerChannel& channel_;
  int radius_;
  int number_;
  std::map<Task, std::vector<std::string>> statements_;
};

class WorkerEngine : public KeywordEngine {
 public:
  WorkerEngine(const std::vector<std::string>& command, const Setup& setup, const std::string& folder,
               const Job& job)
      : sql_(SqlFile::of(setup)), channel_(command, setup.workingFolder, setup.environment) {
    readFacts(greetWorker(channel_, setup, folder, {{"sql", sql_.statements("session")}}, job));
  }

  EngineFacts facts() const override { return facts_; }

  void clear(const Job& job) override {
    channel_.ask({{"op", "clear"}, {"sql", sql_.statements("clear")}}, job);
  }

  void load(const KeywordData& data, const Job& job) override {
    radius_ = data.radius;
    std::vector<std::string> statements = sql_.statements("create", radius_);
    for (std::string& statement : sql_.statements("index", radius_))
      statements.push_back(std::move(statement));
    channel_.ask({{"op", "load"}, {"tables", data.tablesFolder}, {"radius", radius_}, {"sql", statements}},
                 job);
  }

  IndexReport describeIndex(const Job& job) override {
    Json reply = channel_.ask({{"op", "size"}, {"sql", sql_.statements("size")}}, job);
    return reply["rows"].empty() ? IndexReport{} : IndexReport{numberFromJsonRows(reply["rows"])};
  }

  std::unique_ptr<KeywordClient> connect(int number, const Job& job) override {
    channel_.ask({{"op", "connect"}, {"client", number}, {"sql", sql_.statements("session")}}, job);
    return std::make_unique<WorkerClient>(channel_, sql_, radius_, number);
  }

  std::optional<uint64_t> peakMemory() const override { return peakMemoryOfProcessTree(channel_.process()); }
  std::string errorLogTail() override { return channel_.errorLogTail(); }

 private:
  void readFacts(Json reply) {
    facts_ = {versionIn(reply), storageIn(reply)};
    for (const Json& name : reply["tasks"]) facts_.tasks.push_back(parseTask(replyText(name)));
    if (!reply["tasks"].is_null()) return;
    std::ranges::copy_if(kTasks, std::back_inserter(facts_.tasks),
                         [&](Task task) { return sql_.has(taskName(task)); });
    if (facts_.tasks.empty()) facts_.tasks = sqlTasks();
  }

  SqlFile sql_;
  WorkerChannel channel_;
  EngineFacts facts_;
  int radius_ = 0;
};

}  // namespace

std::unique_ptr<KeywordEngine> startWorker(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job) {
  return std::make_unique<WorkerEngine>(command, setup, folder, job);
}

}  // namespace limno
