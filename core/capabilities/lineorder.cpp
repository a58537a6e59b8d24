#include "capabilities/lineorder.h"

#include <fmt/format.h>

#include "text/strings.h"

namespace limno {

const std::vector<Column>& lineorderColumns() {
  static const std::vector<Column> columns =
      columnsOf({"lo_orderkey bigint",       "lo_linenumber integer",    "lo_custkey integer",
                 "lo_partkey integer",       "lo_suppkey integer",       "lo_orderdate integer",
                 "lo_orderpriority varchar", "lo_shippriority integer",  "lo_quantity integer",
                 "lo_extendedprice integer", "lo_ordtotalprice integer", "lo_discount integer",
                 "lo_revenue integer",       "lo_supplycost integer",    "lo_tax integer",
                 "lo_commitdate integer",    "lo_shipmode varchar",      "lo_event bigint",
                 "lo_eventtime bigint",      "lo_ingesttime bigint"});
  return columns;
}

std::string lineorderStateSql() {
  // In Flink, a remainder has the type of its divisor.
  const std::string prime = fmt::format("CAST({} AS bigint)", kRowHashPrime);
  std::vector<std::string> terms;
  for (size_t i = 0; i < kHashedColumns; ++i) {
    const auto& [name, type, nativeType] = lineorderColumns().at(i);
    const std::string number =
        type.kind == ColumnType::Kind::Varchar ? fmt::format("ascii({0}) * 32 + length({0})", name) : name;
    terms.push_back(fmt::format("CAST({} AS bigint) % {} * {}", number, prime, kRowHashWeights.at(i)));
  }
  return fmt::format(
      "SELECT slot, count(*), count(DISTINCT row_key), CAST(sum(mix * mix % {0}) AS bigint) FROM (SELECT "
      "lo_orderkey % {1} AS slot, lo_orderkey * {2} + lo_linenumber AS row_key, ({3}) % {0} AS mix FROM "
      "lineorder) AS mixed GROUP BY slot",
      prime, kStateBuckets, kMostOrderItems + 1, joined(terms, " + "));
}

}  // namespace limno
