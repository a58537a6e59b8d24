#include "suites/changes/hosted_table.h"

#include "base/json.h"
#include "harness/driver.h"
#include "harness/plan/sql_file.h"

namespace limno {

void HostedTable::start() {
  host_.start(context_, setup_, [this](const Json& reply) {
    facts_ = {reply.at("version"), reply.at("storage"), std::string(driverOf(setup_).access),
              setup_.sql.empty() ? "" : SqlFile::of(setup_, "").hash()};
  });
}

SetupFacts HostedTable::create(const TableShape& shape) {
  host_.running([this] { start(); });
  const Json request{{"op", "create"},
                     {"table", tableToJson({.columns = shape.columns, .key = shape.key})},
                     {"partial", shape.partial},
                     {"bytes", shape.bytes}};
  facts_.settings = host_->askRecoverably(request, host_->loadTimeout(), [&](const Json& reply) {
    return Secrets(setup_).hiddenIn(reply.at("settings"));
  });
  return facts_;
}

double HostedTable::write(const Write& write) {
  host_->tell(
      {{"op", "ready"}, {"changes", write.kind == WriteKind::Compact ? Json() : tableToJson(write.changes)}},
      host_->loadTimeout());
  return host_->askRecoverably({{"op", "write"}, {"kind", write.kind}}, context_.plan.timeout,
                               [](const Json& reply) -> double { return reply.at("seconds"); });
}

FileFigures HostedTable::filesOfLastWrite() {
  return host_->ask({{"op", "files"}}, host_->loadTimeout(), [](const Json& reply) {
    return FileFigures{reply.at("written"), reply.at("files"), reply.at("data"), reply.at("metadata")};
  });
}

Timed<TableState> HostedTable::read(const std::vector<std::string>& key) {
  return host_->askRecoverably({{"op", "read"}, {"key", key}}, context_.plan.timeout, [](const Json& reply) {
    return Timed<TableState>{reply.at("seconds"), {reply.at("rows"), reply.at("checksum")}};
  });
}

uint64_t HostedTable::countKeys() {
  return host_->askRecoverably({{"op", "keys"}}, host_->loadTimeout(),
                               [](const Json& reply) -> uint64_t { return reply.at("keys"); });
}

}  // namespace limno
