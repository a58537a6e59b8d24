#include "harness/plan/setup_keys.h"

#include <algorithm>

#include "base/error.h"
#include "harness/plan/secrets.h"
#include "tables/columns.h"
#include "text/strings.h"

namespace limno {
namespace {

// The message repeats nothing of the value, which may hold a password.
void expectStart(const std::string& value, std::string_view key, const std::vector<std::string>& starts) {
  if (isVariable(value) ||
      std::ranges::any_of(starts, [&](const std::string& start) { return value.starts_with(start); }))
    return;
  throw InputError(phrase("'{}' must start with one of: {}", key, joined(starts, " ")));
}

void checkAddress(const std::string& value) {
  expectStart(value, "address", {"https://", "http://"});
}

void checkCatalog(const std::string& value) {
  expectStart(value, "catalog", {"https://", "http://", "jdbc:", "thrift://"});
}

void checkEndpoint(const std::string& value) {
  expectStart(value, "s3_endpoint", {"https://", "http://"});
}

void checkWarehouse(const std::string& value) {
  if (value.find("://") != std::string::npos) expectStart(value, "warehouse", {"s3://", "s3a://"});
}

// The catalog's name becomes a part of settings' names, so it must be plain.
void checkCatalogName(const std::string& value) {
  std::string plain = asciiLowered(value);
  std::ranges::replace(plain, '-', '_');
  if (plainSqlName(plain) != plain)
    throw InputError(phrase("'catalog_name' takes only letters, digits, - and _"));
}

}  // namespace

bool SetupOption::holdsPath(const std::string& value) const {
  const bool isAddress = kind == Kind::Place && value.find("://") != std::string::npos;
  return (kind == Kind::Path || kind == Kind::Place) && !isAddress && !value.starts_with("${");
}

std::vector<SetupOption> setupOptions() {
  using Kind = SetupOption::Kind;
  return {
      {"format", Kind::Text, phrase("Table format")},
      {"mode",
       Kind::Text,
       phrase("Mode"),
       "",
       nullptr,
       {"copy-on-write", "merge-on-read", "deletion-vectors"},
       true},
      {"partition_by", Kind::Text, phrase("Partition by"), "region", checkPlainName, {}, true},
      {"index",
       Kind::Text,
       phrase("Hudi's index"),
       "",
       nullptr,
       {"simple", "bloom", "bucket", "record"},
       true},
      {"insert", Kind::Text, phrase("Hudi's insert"), "", nullptr, {"bulk", "plain"}, true},
      {"buckets", Kind::Buckets, phrase("Buckets"), phrase("As the plan says")},
      {"master", Kind::Text, phrase("Spark master"), "spark://host:7077"},
      {"address", Kind::Text, phrase("Address"), "https://host:8443", checkAddress},
      {"user", Kind::Text, phrase("User"), "limno"},
      {"password", Kind::Text, phrase("Password"), "${VARIABLE}"},
      {"token", Kind::Text, phrase("Access token"), "${VARIABLE}"},
      {"certificate", Kind::Path, phrase("Certificate to trust"), "ca.pem"},
      {"catalog", Kind::Text, phrase("Catalog"), "https://…, jdbc:…, thrift://…", checkCatalog},
      {"catalog_name", Kind::Text, phrase("Catalog name"), "iceberg", checkCatalogName},
      {"catalog_token", Kind::Text, phrase("Catalog token"), "${VARIABLE}"},
      {"warehouse", Kind::Place, phrase("Warehouse folder"), "/data/lake, s3://bucket/lake", checkWarehouse},
      {"s3_endpoint", Kind::Text, phrase("S3 endpoint"), "https://host:9000", checkEndpoint},
      {"s3_region", Kind::Text, phrase("S3 region"), "us-east-1"},
      {"schema", Kind::Text, phrase("Existing schema")},
      {"database", Kind::Path, phrase("Existing database")},
      {"tables_of", Kind::Text, phrase("Tables of the set-up"), "spark-iceberg"}};
}

bool hasExistingTables(const Setup& setup) {
  return (setup.has("schema") || setup.has("database")) && !setup.has("tables_of");
}

bool worksInUsersLake(const Setup& setup) {
  return setup.has("catalog") || setup.has("warehouse") || setup.has("address");
}

std::string firstWriteOption(const Setup& setup) {
  for (const SetupOption& option : setupOptions()) {
    if (option.isForWrites && setup.has(std::string(option.key))) return std::string(option.key);
  }
  return {};
}

int bucketsOf(const Setup& setup) {
  return static_cast<int>(parseWholeNumber(setup.option("buckets")).value_or(kDefaultBuckets));
}

std::map<std::string, std::string> settingsUnder(const Setup& setup, std::string_view prefix) {
  std::map<std::string, std::string> found;
  for (const auto& [name, value] : setup.settings) {
    if (name.starts_with(prefix)) found[name.substr(prefix.size())] = value;
  }
  return found;
}

}  // namespace limno
