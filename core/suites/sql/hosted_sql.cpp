#include "suites/sql/hosted_sql.h"

#include "base/json.h"
#include "harness/plan/setup_keys.h"

namespace limno {

const SqlFacts& HostedSql::start() {
  host_.start(context_, setup_, [this](const Json& reply) {
    facts_ = {reply.at("version"), reply.at("storage"), reply.at("place")};
  });
  return facts_;
}

Timed<std::optional<uint64_t>> HostedSql::load(const StagedTable& table) {
  return host_->ask({{"op", "table"}, {"table", tableToJson(table)}, {"sizes", !setup_.has("tables_of")}},
                    loadTimeout(), [](const Json& reply) {
                      return Timed<std::optional<uint64_t>>{reply.at("seconds"),
                                                            optionalFromJson<uint64_t>(reply.at("bytes"))};
                    });
}

const SqlFacts& HostedSql::withTables() {
  host_.running([this] {
    start();
    for (const StagedTable& table : tables_) {
      if (!hasExistingTables(setup_)) load(table);
    }
  });
  return facts_;
}

Timed<SqlAnswer> HostedSql::query(const std::string& sql, double timeout) {
  withTables();
  return host_->askRecoverably({{"op", "query"}, {"sql", sql}}, timeout, [](const Json& reply) {
    return Timed<SqlAnswer>{reply.at("seconds"), {resultFromJson(reply.at("result")), reply.at("batch")}};
  });
}

std::optional<uint64_t> HostedSql::peakMemory() {
  return host_.isRunning() ? host_->peakMemory() : std::nullopt;
}

}  // namespace limno
