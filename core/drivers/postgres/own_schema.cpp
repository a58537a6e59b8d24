#include "drivers/postgres/own_schema.h"

#include <fmt/format.h>

#include "capabilities/keyword_engine.h"
#include "harness/install/own_namespace.h"

// A schema's name is spliced into SQL, as no parameter can stand for it. It is always "limno_" and hex
// digits.
namespace limno {
namespace {

constexpr const char* kMark = "Made by Limno for one run, and dropped after it.";

ConnectionOptions labelled(ConnectionOptions options, const std::string& name) {
  options["application_name"] = name;
  options["client_encoding"] = "UTF8";
  return options;
}

void drop(PostgresConnection& connection, const std::string& schema, const Job& job) {
  connection.execute(fmt::format("DROP SCHEMA IF EXISTS {} CASCADE", schema), {}, job);
}

}  // namespace

OwnSchema::OwnSchema(ConnectionOptions options, const Job& job)
    : name_(newOwnName()), options_(labelled(std::move(options), name_)), keeper_(options_, job) {
  std::vector<std::string> orphans;
  keeper_.execute(R"sql(
      SELECT nspname FROM pg_namespace
      WHERE nspname ~ '^limno_[0-9a-f]{16}$' AND obj_description(oid, 'pg_namespace') = $1
        AND pg_get_userbyid(nspowner) = current_user
        AND NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = nspname))sql",
                  {kMark}, job, [&](const Row& row) { orphans.push_back(row.text(0)); });
  for (const std::string& orphan : orphans) drop(keeper_, orphan, job);
  makeAnew(job);
}

OwnSchema::~OwnSchema() {
  try {
    // This needs a new session, as `keeper_` may have been stopped in the middle of a statement.
    const Job job = Job().withDeadline(5);
    PostgresConnection last(options_, job);
    last.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1 AND pid <> "
        "pg_backend_pid()",
        {name_}, job);
    drop(last, name_, job);
  } catch (const std::exception&) {
    return;  // the next run drops it
  }
}

PostgresConnection OwnSchema::connect(const Job& job) const {
  PostgresConnection connection(options_, job);
  connection.execute("SELECT set_config('search_path', $1, false)", {name_}, job);
  return connection;
}

void OwnSchema::putFirst(PostgresConnection& session, const Job& job) const {
  session.execute(
      "SELECT set_config('search_path', concat_ws(', ', $1::text, nullif(current_setting('search_path'), "
      "'')), false)",
      {name_}, job);
}

void OwnSchema::makeAnew(const Job& job) {
  keeper_.execute("BEGIN", {}, job);
  drop(keeper_, name_, job);
  keeper_.execute("CREATE SCHEMA " + name_, {}, job);
  keeper_.execute(fmt::format("COMMENT ON SCHEMA {} IS '{}'", name_, kMark), {}, job);
  keeper_.execute("COMMIT", {}, job);
}

}  // namespace limno
