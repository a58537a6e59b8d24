#include <map>
#include <utility>

#include "capabilities/answer_rows.h"
#include "capabilities/graph_tables.h"
#include "drivers/common/lake.h"
#include "harness/plan/sql_file.h"
#include "text/strings.h"

namespace limno {
namespace {

class ValueRow : public Row {
 public:
  explicit ValueRow(const SqlRow& values) : values_(values) {}

  int columns() const override { return static_cast<int>(values_.size()); }

  uint64_t whole(int column) const override {
    const std::optional<uint64_t> number = parseWholeNumber(values_.at(column).text);
    if (!number || !values_[column].isNumber()) refuse(column, values_[column].shown());
    return *number;
  }

  double real(int column) const override {
    if (!values_.at(column).isNumber()) refuse(column, values_[column].shown());
    return values_[column].number;
  }

  std::string text(int column) const override {
    if (values_.at(column).kind != SqlValue::Kind::Text) refuse(column, values_[column].shown());
    return values_[column].text;
  }

 private:
  const SqlRow& values_;
};

// Keywords are sent as literals, because only then can an engine use them to skip files.
class LakeClient : public KeywordClient {
 public:
  LakeClient(Lake& lake, const SqlFile& sql, int radius) : lake_(lake) {
    for (const Task task : sqlTasks()) statements_[task] = sql.statement(taskName(task), radius);
  }

  TaskResult answer(const TaskRequest& request, const Job& job) override {
    std::vector<std::string> literals;
    literals.reserve(request.query.keywords.size());
    for (const std::string& keyword : request.query.keywords) literals.push_back(lake_.quoted(keyword));
    const std::string sql =
        filledIn(statements_.at(request.task), {{"{keywords}", joined(literals, ", ")},
                                                {"{count}", std::to_string(literals.size())},
                                                {"{top}", std::to_string(request.query.top)}});
    TaskResult result{emptyAnswer(request.task)};
    for (const SqlRow& row : lake_.query(sql, job).rows) addRow(ValueRow(row), result.answer);
    return result;
  }

 private:
  Lake& lake_;
  std::map<Task, std::string> statements_;
};

std::vector<StagedTable> graphTablesIn(const std::string& folder) {
  const auto table = [&](const char* name, const char* first, const char* second) {
    return StagedTable{name, tablePath(folder, name), {parseColumn(first), parseColumn(second)}};
  };
  return {table("word", "id integer", "text varchar"), table("holding", "word integer", "node integer"),
          table("edge", "source integer", "target integer")};
}

class LakeKeywordEngine : public KeywordEngine {
 public:
  LakeKeywordEngine(std::unique_ptr<Lake> lake, const Setup& setup, const Job& job)
      : lake_(std::move(lake)), sql_(SqlFile::of(setup)) {
    for (const std::string& sql : sql_.statements("session")) lake_->query(sql, job);
  }

  EngineFacts facts() const override {
    const SqlFacts facts = lake_->facts();
    return {facts.version, facts.storage, sqlTasks()};
  }

  void clear(const Job& job) override {
    if (std::exchange(hasTables_, false)) lake_->clear(job);
  }

  void load(const KeywordData& data, const Job& job) override {
    radius_ = data.radius;
    hasTables_ = true;
    for (StagedTable& table : graphTablesIn(data.tablesFolder)) {
      lake_->fetch(table, job);
      lake_->load(table, job);
    }
    for (const char* section : {"create", "index"}) {
      for (const std::string& sql : sql_.statements(section, radius_)) lake_->query(sql, job);
    }
  }

  IndexReport describeIndex(const Job& job) override { return {lake_->bytesHeld(job)}; }

  std::unique_ptr<KeywordClient> connect(int /*number*/, const Job& /*job*/) override {
    return std::make_unique<LakeClient>(*lake_, sql_, radius_);
  }

  std::optional<uint64_t> peakMemory() const override { return lake_->peakMemory(); }
  std::string errorLogTail() override { return lake_->errorLogTail(); }

 private:
  std::unique_ptr<Lake> lake_;
  SqlFile sql_;
  int radius_ = 0;
  bool hasTables_ = false;
};

}  // namespace

std::unique_ptr<KeywordEngine> keywordEngineOn(std::unique_ptr<Lake> lake, const Setup& setup,
                                               const Job& job) {
  return std::make_unique<LakeKeywordEngine>(std::move(lake), setup, job);
}

}  // namespace limno
