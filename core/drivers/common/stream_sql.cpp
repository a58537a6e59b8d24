#include "drivers/common/stream_sql.h"

#include "base/json.h"
#include "base/resources.h"
#include "capabilities/lineorder.h"
#include "harness/driver.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {

std::string streamSqlText(std::initializer_list<std::string_view> files, std::string_view doubleType) {
  std::string text;
  for (const std::string_view name : files)
    text.append(resourceText(fmt::format("engines/stream/{}.sql", name))) += '\n';
  return text + filledIn(resourceText("engines/stream/queries.sql"), {{"{double}", std::string(doubleType)}});
}

StreamSql::StreamSql(const Setup& setup, SqlPlaceholders marks)
    : file_(SqlFile::of(setup, offerFor(setup, StreamEngine::kCapability).terms.sql(setup))),
      marks_(std::move(marks)),
      guarantee_(setup.option("guarantee", kExactlyOnce)) {
  marks_.insert({{"{columns}", joined(namesOf(lineorderColumns()), ", ")},
                 {"{definitions}", columnList(lineorderColumns())}});
}

std::vector<std::string> StreamSql::statements(const std::string& section) const {
  std::vector<std::string> all = file_.statements(section);
  for (std::string& sql : all) sql = filledIn(sql, marks_);
  return all;
}

Json StreamSql::describe(const StreamTask& task) const {
  Json json{{"partitions", task.partitions},
            {"batch_window", task.batchWindow},
            {"checkpoint_interval", task.checkpointInterval},
            {"guarantee", guarantee_},
            {"resumes", false}};
  if (task.replication.empty()) {
    json.update({{"brokers", task.brokers.address},
                 {"client_settings", task.brokers.forLibrdkafka()},
                 {"java_client_settings", task.brokers.forJava()},
                 {"input", task.input},
                 {"output", task.output}});
  } else {
    json.update({{"replication", task.replication}, {"report_file", task.reportFile}});
  }
  // This limit makes a job work off a backlog in batches that fit in memory.
  json["largest_batch"] = 100'000 * task.partitions;
  json["columns"] = namesOf(lineorderColumns());
  for (const char* section : {"session", "flatten", "write"}) json[section] = statements(section);
  if (guarantee_ == kAtLeastOnce && file_.has("upsert")) json["write"] = statements("upsert");
  for (const std::string& name : file_.queryNames())
    json["queries"][name] = filledIn(file_.query(name), marks_);
  json["queries"][kStateQuery] = lineorderStateSql();
  return json;
}

}  // namespace limno
