#include "drivers/spark/session_settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/paths.h"
#include "harness/install/java.h"
#include "harness/plan/setup_options.h"
#include "text/address.h"
#include "text/strings.h"

namespace limno {
namespace {

void addOver(const SparkSettings& more, const std::string& prefix, SparkSettings& settings) {
  for (const auto& [name, value] : more) {
    if (!value.empty()) settings[prefix + name] = value;
  }
}

SparkSettings machineSettings(const Setup& setup, const std::vector<std::string>& jars) {
  const std::string master = setup.option("master", fmt::format("local[{}]", *setup.threads));
  SparkSettings settings{{"spark.master", master},
                         {"spark.driver.memory", javaHeapSize(setup)},
                         {"spark.driver.extraClassPath", joined(jars, ":")}};
  if (runsOnCluster(setup)) {
    settings["spark.jars"] = joined(jars, ",");
  } else {
    // Other local users can reach Spark's ports, so Spark is told to generate a secret for the session. A
    // cluster has a secret of its own, or takes none.
    settings["spark.authenticate"] = "true";
    // The defaults, 200 and 50, are meant for a cluster.
    settings["spark.sql.shuffle.partitions"] = std::to_string(2 * *setup.threads);
    settings["spark.databricks.delta.snapshotPartitions"] = std::to_string(*setup.threads);
  }
  if (!runsOnCluster(setup) || isLoopbackAddress(master)) {
    settings["spark.driver.host"] = "127.0.0.1";
    settings["spark.driver.bindAddress"] = "127.0.0.1";
  }
  return settings;
}

SparkSettings s3Settings(const LakePlace& place) {
  return {{"s3.impl", "org.apache.hadoop.fs.s3a.S3AFileSystem"},
          {"s3a.endpoint", place.s3Endpoint},
          {"s3a.endpoint.region", place.s3Region},
          {"s3a.path.style.access", place.s3Endpoint.empty() ? "" : "true"},
          // By default, a wrong address is tried for many minutes.
          {"s3a.attempts.maximum", "2"},
          {"s3a.retry.limit", "3"}};
}

}  // namespace

bool runsOnCluster(const Setup& setup) {
  return !setup.option("master", "local").starts_with("local");
}

SparkSettings sessionSettings(const Setup& setup, const TableFormat& format, const LakePlace& place,
                              const std::vector<std::string>& jars, const std::string& folder) {
  SparkSettings settings{{"spark.app.name", "limno"},
                         {"spark.ui.enabled", "false"},
                         {"spark.ui.showConsoleProgress", "false"},
                         {"spark.local.dir", joinPath(folder, "local")},
                         {"spark.sql.warehouse.dir", joinPath(folder, "default")},
                         {"spark.sql.sources.default", std::string(format.name)},
                         // Tables with the same buckets are then joined without a shuffle.
                         {"spark.sql.sources.v2.bucketing.enabled", "true"},
                         // The following settings make SQL mean what it does in the other engines.
                         {"spark.sql.session.timeZone", "UTC"},
                         {"spark.sql.ansi.doubleQuotedIdentifiers", "true"},
                         {"spark.sql.variable.substitute", "false"},
                         {"spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS"},
                         {"spark.sql.parquet.datetimeRebaseModeInWrite", "CORRECTED"}};
  // A join hardly ever prunes hashed buckets, and planning that takes Spark minutes on a query with many
  // joins.
  const bool hasPartitions =
      std::ranges::any_of(setup.layouts, [](const auto& table) { return !table.second.partitionBy.empty(); });
  if (!hasExistingTables(setup) && !hasPartitions)
    settings["spark.sql.optimizer.dynamicPartitionPruning.enabled"] = "false";
  addOver(machineSettings(setup, jars), "", settings);
  addOver(format.settings, "", settings);
  addOver(s3Settings(place), "spark.hadoop.fs.", settings);
  // S3 can't rename a file, so Hadoop's usual committer would copy each one, and would not be safe.
  if (place.isOnS3() && format.name == "parquet") {
    settings["spark.hadoop.fs.s3a.committer.name"] = "magic";
    settings["spark.sql.sources.commitProtocolClass"] =
        "org.apache.spark.internal.io.cloud.PathOutputCommitProtocol";
    settings["spark.sql.parquet.output.committer.class"] =
        "org.apache.spark.internal.io.cloud.BindingParquetOutputCommitter";
  }
  if (format.catalog != nullptr) {
    const std::string catalog = "spark.sql.catalog." + place.catalogName;
    settings[catalog] = format.catalogClass;
    addOver(format.catalog(place), catalog + ".", settings);
    addOver(settingsUnder(setup, "catalog."), catalog + ".", settings);
  } else if (place.catalog == LakePlace::Catalog::Hive) {
    settings["spark.sql.catalogImplementation"] = "hive";
    settings["spark.hadoop.hive.metastore.uris"] = place.catalogAddress;
  }
  for (const auto& [name, value] : setup.settings) {
    if (!name.starts_with("catalog.") && !name.starts_with("table.")) settings[name] = value;
  }
  return settings;
}

}  // namespace limno
