#include "tables/sql/dialect_names.h"

#include <algorithm>
#include <array>

#include "base/phrase.h"
#include "text/strings.h"

namespace limno {
namespace {

// sqlglot calls the dialects so. Limno's drivers have the same names.
constexpr auto kDialects =
    std::to_array<std::pair<std::string_view, SqlQuoting>>({{"bigquery", SqlQuoting::Spark},
                                                            {"clickhouse", SqlQuoting::Spark},
                                                            {"databricks", SqlQuoting::Spark},
                                                            {"datafusion", SqlQuoting::Postgres},
                                                            {"duckdb", SqlQuoting::Postgres},
                                                            {"hive", SqlQuoting::Spark},
                                                            {"materialize", SqlQuoting::Postgres},
                                                            {"mysql", SqlQuoting::Spark},
                                                            {"oracle", SqlQuoting::Standard},
                                                            {"postgres", SqlQuoting::Postgres},
                                                            {"presto", SqlQuoting::Standard},
                                                            {"redshift", SqlQuoting::Postgres},
                                                            {"risingwave", SqlQuoting::Postgres},
                                                            {"snowflake", SqlQuoting::Spark},
                                                            {"spark", SqlQuoting::Spark},
                                                            {"sqlite", SqlQuoting::Standard},
                                                            {"starrocks", SqlQuoting::Spark},
                                                            {"trino", SqlQuoting::Standard},
                                                            {"tsql", SqlQuoting::Standard}});

}  // namespace

void checkDialectName(const std::string& name) {
  std::vector<std::string> known;
  known.reserve(kDialects.size());
  for (const auto& [dialect, quoting] : kDialects) known.emplace_back(dialect);
  placeOfName(name, known, phrase("unknown dialect '{}'", excerpt(name)));
}

std::optional<SqlQuoting> quotingOfDialect(const std::string& name) {
  const auto* const known = std::ranges::find(kDialects, name, &decltype(kDialects)::value_type::first);
  return known == kDialects.end() ? std::nullopt : std::optional(known->second);
}

bool quotesNamesWithBackticks(const std::string& dialect) {
  return isAmong(dialect, {"bigquery", "databricks", "hive", "mysql", "spark", "starrocks"});
}

}  // namespace limno
