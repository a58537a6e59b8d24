#include "drivers/postgres/postgres_source.h"

#include "base/resources.h"
#include "capabilities/lineorder.h"
#include "drivers/postgres/server.h"
#include "harness/plan/sql_file.h"
#include "tables/staged_table.h"

namespace limno {
namespace {

constexpr const char* kSlot = "limno";

// The source is not what is measured, so it takes little memory, and does not wait for the disk.
Setup sourceServer() {
  return {.name = "postgres",
          .engine = "postgres",
          .threads = 1,
          .memory = "1 GB",
          .settings = {{"wal_level", "logical"},
                       {"max_wal_senders", "4"},
                       {"max_wal_size", "4GB"},
                       {"min_dynamic_shared_memory", "0"},
                       {"autovacuum", "on"}}};
}

class PostgresSource : public SourceDatabase {
 public:
  explicit PostgresSource(const Job& job)
      : server_(sourceServer(), job, {.listensOnLoopback = true}),
        writer_(server_.connection(), job),
        watcher_(server_.connection(), job) {
    std::vector<Column> columns = lineorderColumns();
    columns.resize(kHashedColumns);
    writer_.execute(
        filledIn(resourceText("engines/stream/source.sql"), {{"{definitions}", columnList(columns)}}), {},
        job);
    // The procedure's plans are made while the table is empty, and must still suit it when it is large.
    writer_.execute("SET enable_seqscan = off", {}, job);
    writer_.execute("SELECT pg_create_logical_replication_slot($1, 'pgoutput')", {kSlot}, job);
  }

  std::string version() const override { return "PostgreSQL " + watcher_.serverVersion(); }

  std::map<std::string, std::string> replication() const override {
    ConnectionOptions login = server_.loopbackConnection();
    login.insert({{"slot", kSlot}, {"publication", "limno"}});
    return login;
  }

  void apply(uint64_t firstPosition, const std::string& messages, const Job& job) override {
    writer_.execute("CALL apply_messages($1, $2)", {std::to_string(firstPosition), messages}, job);
  }

  uint64_t slotLag(const Job& job) override {
    uint64_t bytes = 0;
    watcher_.execute(
        "SELECT greatest(0, pg_current_wal_lsn() - confirmed_flush_lsn)::bigint FROM pg_replication_slots",
        {}, job, [&](const Row& row) { bytes = row.whole(0); });
    return bytes;
  }

 private:
  PostgresServer server_;
  PostgresConnection writer_;
  PostgresConnection watcher_;
};

}  // namespace

std::unique_ptr<SourceDatabase> startPostgresSource(const Setup& /*setup*/, const std::string& /*folder*/,
                                                    const Job& job) {
  return std::make_unique<PostgresSource>(job);
}

}  // namespace limno
