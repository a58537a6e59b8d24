#include "drivers/spark/write_modes.h"

#include <algorithm>

#include "drivers/common/change_dialect.h"
#include "drivers/common/change_setups.h"
#include "harness/driver.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kCopyOnWrite = "copy-on-write";
constexpr std::string_view kMergeOnRead = "merge-on-read";
constexpr std::string_view kDeletionVectors = "deletion-vectors";

WriteMode icebergMode(std::string_view name, std::string_view shortName) {
  const std::string mode(name == kCopyOnWrite || name == kDeferredMode ? kCopyOnWrite : kMergeOnRead);
  const SparkSettings properties{{"format-version", name == kDeletionVectors ? "3" : "2"},
                                 {"write.delete.mode", mode},
                                 {"write.merge.mode", mode},
                                 {"write.update.mode", mode}};
  return {"iceberg", name, shortName, properties, {"iceberg"}, "/metadata/"};
}

WriteMode deltaMode(std::string_view name, std::string_view shortName) {
  const bool hasVectors = name == kDeletionVectors;
  WriteMode mode{"delta",   name,
                 shortName, {{"delta.enableDeletionVectors", hasVectors ? "true" : "false"}},
                 {"delta"}, "/_delta_log/"};
  if (hasVectors) mode.sqlFiles.emplace_back("delta-vectors");
  return mode;
}

WriteMode hudiMode(std::string_view name, std::string_view shortName) {
  WriteMode mode{"hudi",    name,
                 shortName, {{"type", name == kMergeOnRead ? "mor" : "cow"}},
                 {"hudi"},  R"(/\.hoodie(/|_partition_metadata))"};
  if (name == kMergeOnRead) mode.sqlFiles.emplace_back("hudi-logs");
  return mode;
}

WriteMode paimonMode(std::string_view name, std::string_view shortName) {
  WriteMode mode{"paimon", name, shortName, {}, {"paimon"}, "/(manifest|schema|snapshot|statistics)/"};
  if (name == kCopyOnWrite) mode.properties["full-compaction.delta-commits"] = "1";
  if (name == kDeletionVectors) mode.properties["deletion-vectors.enabled"] = "true";
  // The folder "index" holds any deletion vectors, which count as data, as they do in the other formats.
  if (name != kDeletionVectors) mode.metadataPaths += "|/index/";
  return mode;
}

// Each format's default comes first.
const std::vector<WriteMode>& writeModes() {
  static const std::vector all{
      icebergMode(kCopyOnWrite, ""),  icebergMode(kMergeOnRead, "mor"), icebergMode(kDeletionVectors, "dv"),
      icebergMode(kDeferredMode, ""), deltaMode(kCopyOnWrite, ""),      deltaMode(kDeletionVectors, "dv"),
      deltaMode(kDeferredMode, ""),   hudiMode(kCopyOnWrite, ""),       hudiMode(kMergeOnRead, "mor"),
      paimonMode(kMergeOnRead, ""),   paimonMode(kCopyOnWrite, "cow"),  paimonMode(kDeletionVectors, "dv")};
  return all;
}

int namedBuckets(const Setup& setup) {
  return setup.has("buckets") ? bucketsOf(setup) : 0;
}

std::string hudiIndexOf(const Setup& setup) {
  return setup.option("index", namedBuckets(setup) > 0 ? "bucket" : "simple");
}

// A bucket is written and merged by one task, and should stay below a gigabyte.
std::string bucketCount(const Setup& setup, const TableShape& shape) {
  constexpr uint64_t kGigabyte = 1'000'000'000;
  const uint64_t fitting = std::max<uint64_t>(setup.threads.value_or(1), shape.bytes / kGigabyte + 1);
  return setup.option("buckets", std::to_string(fitting));
}

SparkSettings hudiProperties(const Setup& setup, const TableShape& shape) {
  SparkSettings properties{{"primaryKey", joined(shape.key, ",")},
                           {"orderingFields", kVersionColumn},
                           {"hoodie.spark.sql.insert.into.operation",
                            setup.option("insert", "bulk") == "bulk" ? "bulk_insert" : "insert"}};
  const std::string index = hudiIndexOf(setup);
  const SparkSettings types{
      {"simple", "SIMPLE"}, {"bloom", "BLOOM"}, {"bucket", "BUCKET"}, {"record", "RECORD_LEVEL_INDEX"}};
  properties["hoodie.index.type"] = types.at(index);
  if (index == "bucket") properties["hoodie.bucket.index.num.buckets"] = bucketCount(setup, shape);
  if (index == "record") properties["hoodie.metadata.record.level.index.enable"] = "true";
  // Without a lock, Hudi takes its writer to be the only one. Both of Limno's are in one process.
  if (shape.hasSeveralWriters)
    properties.insert(
        {{"hoodie.write.concurrency.mode", "optimistic_concurrency_control"},
         {"hoodie.write.lock.provider", "org.apache.hudi.client.transaction.lock.InProcessLockProvider"},
         {"hoodie.clean.failed.writes.policy", "LAZY"}});
  return properties;
}

SparkSettings paimonProperties(const Setup& setup, const TableShape& shape) {
  std::vector<std::string> key = shape.key;
  // Adding the partition column avoids an index across partitions. The key stays unique, as no update moves a
  // row to another partition.
  if (setup.has("partition_by") && std::ranges::count(key, setup.option("partition_by")) == 0)
    key.push_back(setup.option("partition_by"));
  const std::string buckets = bucketCount(setup, shape);
  SparkSettings properties{{"primary-key", joined(key, ",")}, {"bucket", buckets == "0" ? "-1" : buckets}};
  if (shape.partial.empty()) {
    properties.insert({{"sequence.field", kVersionColumn}, {"rowkind.field", kChangeColumn}});
  } else {
    // A NULL replaces a value only within a sequence group.
    properties.insert(
        {{"merge-engine", "partial-update"},
         {fmt::format("fields.{}.sequence-group", kVersionColumn), joined(shape.partial, ",")}});
  }
  return properties;
}

// Returns null if the set-up's format has no such mode.
const WriteMode* findMode(const Setup& setup) {
  const auto found = std::ranges::find_if(writeModes(), [&](const WriteMode& mode) {
    return mode.format == formatOf(setup) && (!setup.has("mode") || setup.option("mode") == mode.name);
  });
  return found == writeModes().end() ? nullptr : &*found;
}

std::string whyNoMode(const Setup& setup) {
  const std::string format = formatOf(setup);
  std::vector<std::string> known;
  for (const WriteMode& mode : writeModes()) {
    if (mode.format == format) known.emplace_back(mode.name);
  }
  if (known.empty())
    return phrase("plain {} files take no changes; choose the format iceberg, delta, hudi or paimon", format);
  return phrase("{} has no mode '{}'; it has {}", format, excerpt(setup.option("mode")), joined(known, ", "));
}

}  // namespace

std::string whyNoWrites(const Setup& setup) {
  if (findMode(setup) == nullptr) return whyNoMode(setup);

  const std::string format = formatOf(setup);
  for (const char* key : {"index", "insert"}) {
    if (setup.has(key) && format != "hudi") return phrase("'{}' goes with the format hudi only", key);
  }
  if (format == "delta" && namedBuckets(setup) > 0) return phrase("delta has no buckets");
  if (format == "hudi" && setup.has("buckets") &&
      (namedBuckets(setup) > 0) != (hudiIndexOf(setup) == "bucket"))
    return phrase("hudi has buckets with index = \"bucket\", and with no other");
  return whyNoChanges(setup);
}

const WriteMode& writeModeOf(const Setup& setup) {
  const WriteMode* mode = findMode(setup);
  if (mode == nullptr) throw InputError(whyNoMode(setup));
  return *mode;
}

std::string changeSqlOf(const Setup& setup) {
  std::vector<std::string> files = writeModeOf(setup).sqlFiles;
  files.insert(files.begin(), "spark");
  return changeSqlFrom(files);
}

std::vector<Setup> modeSetups() {
  std::vector<Setup> setups;
  for (const WriteMode& mode : writeModes()) {
    if (mode.name == kDeferredMode) continue;
    Setup& setup = setups.emplace_back(Setup{.name = fmt::format("spark-{}", mode.format),
                                             .engine = "spark",
                                             .options = {{"format", std::string(mode.format)}}});
    if (mode.shortName.empty()) continue;
    setup.name += fmt::format("-{}", mode.shortName);
    setup.options["mode"] = mode.name;
  }
  return setups;
}

KeyedLayout keyedLayout(const Setup& setup, const TableShape& shape) {
  const WriteMode& mode = writeModeOf(setup);
  KeyedLayout layout{shape.columns, {"", mode.properties}};
  std::vector<std::string> partitions;
  if (setup.has("partition_by")) partitions.push_back(sparkName(setup.option("partition_by")));
  if (mode.format == "iceberg" && namedBuckets(setup) > 0)
    partitions.push_back(icebergBucket(shape.key, namedBuckets(setup)));
  if (!partitions.empty()) layout.clauses.clause = "PARTITIONED BY (" + joined(partitions, ", ") + ")";
  if (mode.format == "hudi") {
    layout.clauses.properties.merge(hudiProperties(setup, shape));
    // If a table has this column, Hudi can't read its own logs of partial updates.
    if (shape.partial.empty()) layout.columns.push_back({"_hoodie_is_deleted", {ColumnType::Kind::Boolean}});
  }
  if (mode.format == "paimon") {
    layout.clauses.properties.merge(paimonProperties(setup, shape));
    layout.columns.push_back({kChangeColumn});
  }
  return layout;
}

}  // namespace limno
