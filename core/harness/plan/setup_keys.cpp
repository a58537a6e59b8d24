#include "harness/plan/setup_keys.h"

#include <algorithm>

#include "base/error.h"
#include "base/parallel.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/plan/budget.h"
#include "harness/plan/layout_keys.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_options.h"
#include "tables/sql/dialect_names.h"
#include "tables/sql_names.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

// The message repeats nothing of the value, which may hold a password.
auto startsWith(std::string_view key, const std::vector<std::string>& starts) {
  return [=](const std::string& value) {
    if (!isVariable(value) &&
        std::ranges::none_of(starts, [&](const std::string& start) { return value.starts_with(start); }))
      throw InputError(phrase("'{}' must start with one of: {}", key, joined(starts, " ")));
  };
}

void checkWarehouse(const std::string& value) {
  if (value.find("://") != std::string::npos) startsWith("warehouse", {"s3://", "s3a://"})(value);
}

// The catalog's name becomes a part of settings' names, so it must be plain.
void checkCatalogName(const std::string& value) {
  std::string plain = asciiLowered(value);
  std::ranges::replace(plain, '-', '_');
  if (asciiSqlName(plain) != plain)
    throw InputError(phrase("'catalog_name' takes only letters, digits, - and _"));
}

std::vector<Key> priceKeys(Price& price) {
  constexpr Key::Range kAnyPrice{0, 1e12};
  return {{.name = "per_hour", .value = &price.perHour, .range = kAnyPrice},
          {.name = "per_tb_scanned", .value = &price.perTerabyteScanned, .range = kAnyPrice},
          {.name = "per_gb_month", .value = &price.perGigabyteMonth, .range = kAnyPrice}};
}

Key::Custom priceKey(Price& price) {
  return {[&](const TomlTable& setup, const std::string& planPath) {
            for (const TomlTable& table : setup.tables("price", namesOf(priceKeys(price))))
              readKeys(priceKeys(price), table, planPath);
          },
          [&](PlanWriter& out) { writeKeysUnder("price", priceKeys(price), out); }};
}

Key countForWrites(std::string_view name, double most, std::string help, std::string title,
                   std::string placeholder) {
  return {.name = name,
          .range = {1, most},
          .kind = Key::Kind::Number,
          .isForWrites = true,
          .help = std::move(help),
          .title = std::move(title),
          .placeholder = std::move(placeholder)};
}

Key columnForWrites(std::string_view name, std::string help, std::string title) {
  return {.name = name,
          .check = checkPlainName,
          .isForWrites = true,
          .help = std::move(help),
          .title = std::move(title),
          .placeholder = phrase("None")};
}

// A key without a field of its own is an option.
std::vector<Key> declaredKeys(Setup& setup) {
  using Kind = Key::Kind;
  constexpr double kMostCount = 1e6;
  return {
      {.name = "threads",
       .value = &setup.threads,
       .range = {0, kMostThreads},
       .help = phrase("In place of the plan's, and outside its sweep."),
       .title = phrase("Threads"),
       .placeholder = phrase("As the plan says")},
      {.name = "memory",
       .value = &setup.memory,
       .check = checkMemory,
       .help = phrase("In place of the plan's."),
       .title = phrase("Memory"),
       .placeholder = phrase("As the plan says")},
      {.name = "version",
       .value = &setup.version,
       .check = checkVersion,
       .help = phrase("An [installed](engines.md#installing) version other than the pinned one."),
       .title = phrase("Version"),
       .placeholder = phrase("The pinned one")},
      {.name = "connection",
       .value = &setup.connection,
       .check =
           [&setup](const std::string& text) {
             if (!isVariable(text)) driverOf(setup).connection.split(text);
           },
       .help = phrase("A libpq connection string, for [your own server](engines.md#postgresql)."),
       .title = phrase("Connection"),
       .placeholder = phrase("A private server; or host=… user=… password=${{VARIABLE}}")},
      {.name = "command",
       .value = &setup.command,
       .kind = Kind::CommandLine,
       .isWritten = !setup.command.empty(),
       .help = phrase(
           "A [worker](workers.md) or [a system in a stream](stream-systems.md), with its arguments: a "
           "list, or one text that is split at spaces."),
       .title = phrase("Command")},
      {.name = "working_folder",
       .value = &setup.workingFolder,
       .kind = Kind::Path,
       .help = phrase("Where the command runs; by default, in the plan's folder."),
       .title = phrase("Working folder")},
      {.name = "sql",
       .value = &setup.sql,
       .kind = Kind::Path,
       .help = phrase("A [file](engines.md#sql-files) whose sections replace the engine's own, in all suites "
                      "but `sql`."),
       .title = phrase("SQL file")},
      {.name = "format",
       .help = "The [table format](lake-tables.md), or `native` for DuckDB's and ClickHouse's own."},
      {.name = "mode",
       .choices = {"copy-on-write", "merge-on-read", "deletion-vectors", kDeferredMode},
       .isForWrites = true,
       .help = phrase("[How it writes](changes.md#modes)."),
       .title = phrase("Mode")},
      countForWrites("merge_every", kMostCount,
                     phrase("In the mode `deferred`, how many batches are [merged at "
                            "once](changes.md#the-deferred-merge)."),
                     phrase("Merge every (rounds)"), std::to_string(kDefaultMergeEvery)),
      countForWrites("compact_every", kMostCount,
                     phrase("[Compacts the table](ageing.md#maintenance) after every so many rounds."),
                     phrase("Compact every (rounds)"), phrase("Never")),
      countForWrites(
          "compact_above_files", kMostCount,
          phrase("Compacts it after a round that leaves it with more data and delete files than this."),
          phrase("Compact above (files)"), phrase("Never")),
      columnForWrites("cluster_by", phrase("A column that those compactions sort or cluster the rows by."),
                      phrase("Cluster by")),
      countForWrites("expire_every", kMostCount,
                     phrase("Removes all old versions after every so many rounds."),
                     phrase("Expire every (rounds)"), phrase("Never")),
      countForWrites(
          "expire_above_percent", 99,
          phrase("Removes them after a round that leaves more than this share of the data's bytes unused."),
          phrase("Expire above (% unused)"), phrase("Never")),
      countForWrites("remove_orphans_every", kMostCount,
                     phrase("Removes the files that no version names, after every so many rounds."),
                     phrase("Remove orphans every (rounds)"), phrase("Never")),
      columnForWrites("secondary_index",
                      phrase("A column to keep [a secondary index](ageing.md#indexes-and-views) on."),
                      phrase("Secondary index on")),
      columnForWrites("materialized_view", phrase("A column by which a materialized view groups the rows."),
                      phrase("Materialized view by")),
      countForWrites("refresh_every", kMostCount,
                     phrase("Refreshes that view after every so many rounds, unless it is incremental."),
                     phrase("Refresh every (rounds)"), "1"),
      {.name = "capture",
       .choices = {"debezium", kDirectCapture},
       .help = phrase("How [a source database's changes](change-capture.md) reach the job: through Debezium "
                      "and Kafka, which is the default, or straight from the log."),
       .title = phrase("Change capture")},
      {.name = "guarantee",
       .choices = {kExactlyOnce, kAtLeastOnce},
       .help = phrase("Whether a job that [restarts](recovery.md#guarantees) may apply an event again."),
       .title = phrase("Guarantee")},
      {.name = "partition_by",
       .check = checkPlainName,
       .isForWrites = true,
       .help = phrase("A column to partition the table by."),
       .title = phrase("Partition by"),
       .placeholder = "region"},
      {.name = "index",
       .choices = {"simple", "bloom", "bucket", "record"},
       .isForWrites = true,
       .help = phrase("How Hudi finds a key's row."),
       .title = phrase("Hudi's index")},
      {.name = "insert",
       .choices = {"bulk", "plain"},
       .isForWrites = true,
       .help = phrase("How Hudi inserts."),
       .title = phrase("Hudi's insert")},
      {.name = "buckets",
       .range = {0, kMostBuckets},
       .kind = Kind::Number,
       .help = phrase("[How many](lakehouses.md#formats). Only a `sql` plan also has this key at its top."),
       .title = phrase("Buckets"),
       .placeholder = phrase("As the plan says")},
      {.name = "master",
       .help = phrase("[Your cluster](lakehouses.md#spark)."),
       .title = phrase("Spark master"),
       .placeholder = "spark://host:7077"},
      {.name = "address",
       .check =
           [&setup](const std::string& text) {
             if (const auto& schemes = driverOf(setup).addressSchemes; !schemes.empty())
               startsWith("address", schemes)(text);
           },
       .help = phrase("[Your server](servers.md)."),
       .title = phrase("Address"),
       .placeholder = "https://host:8443"},
      {.name = "user",
       .help = phrase("Your name on that server."),
       .title = phrase("User"),
       .placeholder = "limno"},
      {.name = "password",
       .help = phrase("That user's password."),
       .title = phrase("Password"),
       .placeholder = "${VARIABLE}"},
      {.name = "token",
       .help = phrase("A token in place of the password."),
       .title = phrase("Access token"),
       .placeholder = "${VARIABLE}"},
      {.name = "certificate",
       .kind = Kind::PathOrVariable,
       .help = phrase("The file of a certificate to trust."),
       .title = phrase("Certificate to trust"),
       .placeholder = "ca.pem"},
      {.name = "driver",
       .help = phrase("The name or the library of [an ADBC driver](servers.md#adbc)."),
       .title = phrase("ADBC driver"),
       .placeholder = "libadbc_driver_postgresql.so"},
      {.name = "dialect",
       .check = checkDialectName,
       .help = phrase("The SQL that the server behind an ADBC driver speaks."),
       .title = phrase("Dialect"),
       .placeholder = "postgres"},
      {.name = "loading",
       .choices = {"bulk", "inserts"},
       .help = phrase("With `inserts`, an ADBC driver's bulk ingest is not tried."),
       .title = phrase("Loading")},
      {.name = "load_address",
       .check = startsWith("load_address", {"https://", "http://"}),
       .help = phrase("Where StarRocks takes [a Stream Load](servers.md#mysql-and-starrocks)."),
       .title = phrase("Address for loads"),
       .placeholder = "http://host:8030"},
      {.name = "catalog",
       .check = startsWith("catalog", {"https://", "http://", "jdbc:", "thrift://"}),
       .help = phrase("The address of [your lake's catalog](lake-tables.md#catalog-and-warehouse)."),
       .title = phrase("Catalog"),
       .placeholder = "https://…, jdbc:…, thrift://…"},
      {.name = "catalog_name",
       .check = checkCatalogName,
       .help = phrase("That catalog's name; for Snowflake the database, and for BigQuery the project."),
       .title = phrase("Catalog name"),
       .placeholder = "iceberg"},
      {.name = "catalog_token",
       .help = phrase("A token for a REST catalog."),
       .title = phrase("Catalog token"),
       .placeholder = "${VARIABLE}"},
      {.name = "catalog_credential",
       .help = phrase("An OAuth client for a REST catalog, as `ID:SECRET`."),
       .title = phrase("Catalog client"),
       .placeholder = "${VARIABLE}"},
      {.name = "catalog_scope",
       .help = phrase("The scope that this client asks for."),
       .title = phrase("Client's scope"),
       .placeholder = "PRINCIPAL_ROLE:ALL"},
      {.name = "catalog_token_address",
       .check = startsWith("catalog_token_address", {"https://", "http://"}),
       .help = phrase("Where this client gets its token, if not from the catalog."),
       .title = phrase("Client's token address"),
       .placeholder = "https://…/oauth/tokens"},
      {.name = "catalog_warehouse",
       .help = phrase("The name by which a REST catalog knows the warehouse."),
       .title = phrase("Warehouse name")},
      {.name = "warehouse",
       .check = checkWarehouse,
       .kind = Kind::Place,
       .help = phrase("The folder or S3 address of the tables."),
       .title = phrase("Warehouse folder"),
       .placeholder = "/data/lake, s3://bucket/lake"},
      {.name = "s3_endpoint",
       .check = startsWith("s3_endpoint", {"https://", "http://"}),
       .help = phrase("An S3 server other than Amazon's."),
       .title = phrase("S3 endpoint"),
       .placeholder = "https://host:9000"},
      {.name = "s3_region",
       .help = phrase("The bucket's region."),
       .title = phrase("S3 region"),
       .placeholder = "us-east-1"},
      {.name = "schema",
       .help = phrase("A schema of [tables that are there already](sql.md#tables-that-are-there-already)."),
       .title = phrase("Existing schema")},
      {.name = "database",
       .kind = Kind::PathOrVariable,
       .help = phrase("A database file with such tables."),
       .title = phrase("Existing database")},
      {.name = "tables_of",
       .help = phrase("The set-up [whose tables it queries](lake-tables.md#one-table-many-engines)."),
       .title = phrase("Tables of the set-up"),
       .placeholder = "spark-iceberg"},
      {.name = "layout",
       .value = layoutsKey(setup.layouts),
       .help = phrase("[How it keeps each table](#a-layout), as in `layout.orders.sort_by = [\"day\"]`."),
       .title = phrase("Layouts"),
       .placeholder = R"(layout.orders.indexes = [["customer", "day"]])"},
      {.name = "prepare",
       .value = &setup.prepare,
       .kind = Kind::Script,
       .help = phrase(
           "[SQL to run after the load](tuning.md#anything-else), as one text or a list of statements."),
       .title = phrase("SQL after the load"),
       .placeholder = "CREATE MATERIALIZED VIEW …"},
      {.name = "price",
       .value = priceKey(setup.price),
       .help = phrase(
           "`price.per_hour`, `price.per_tb_scanned` and `price.per_gb_month`, for [the cost](cost.md)."),
       .title = phrase("Prices"),
       .placeholder = "price.per_hour = 2.5"},
      {.name = "settings",
       .value = &setup.settings,
       .help = phrase("A table of [the engine's own options](engines.md#how-each-is-set-up), such as "
                      "`settings.work_mem = \"1GB\"`."),
       .title = phrase("Settings"),
       .placeholder = phrase("name = value, one a line")},
      {.name = "environment",
       .value = &setup.environment,
       .help = phrase("A table of variables for the command, such as `environment.DB_PASSWORD = "
                      "\"${{DB_PASSWORD}}\"`. Pass [secrets](engines.md#secrets) this way."),
       .title = phrase("Environment"),
       .placeholder = phrase("PASSWORD = ${{VARIABLE}}, one a line")}};
}

}  // namespace

std::vector<Key> setupKeysOf(Setup& setup) {
  std::vector<Key> keys = declaredKeys(setup);
  for (Key& key : keys) {
    if (const auto* custom = std::get_if<Key::Custom>(&key.value); custom != nullptr && !custom->read)
      key.value = &setup.options[std::string(key.name)];
  }
  return keys;
}

void dropEmptyOptions(Setup& setup) {
  std::erase_if(setup.options, [](const auto& option) { return option.second.empty(); });
}

std::vector<std::string> withLakeKeys(std::vector<std::string> keys) {
  keys.insert(keys.end(),
              {"catalog", "catalog_name", "catalog_token", "catalog_credential", "catalog_scope",
               "catalog_token_address", "catalog_warehouse", "warehouse", "s3_endpoint", "s3_region"});
  return keys;
}

std::vector<std::string> withChangeKeys(std::vector<std::string> keys) {
  keys.insert(keys.end(), {"mode", "merge_every", "compact_every", "compact_above_files", "cluster_by",
                           "expire_every", "expire_above_percent", "remove_orphans_every", "secondary_index",
                           "materialized_view", "refresh_every"});
  return keys;
}

std::vector<std::string> withStreamKeys(std::vector<std::string> keys) {
  keys.insert(keys.end(), {"capture", "guarantee"});
  return keys;
}

std::vector<std::string> streamMaintenanceKeys() {
  return {"compact_every", "compact_above_files", "cluster_by", "expire_every", "remove_orphans_every"};
}

std::string firstWriteOption(Setup setup) {
  for (const Key& key : declaredKeys(setup)) {
    if (key.isForWrites && setup.has(std::string(key.name))) return std::string(key.name);
  }
  return {};
}

}  // namespace limno
