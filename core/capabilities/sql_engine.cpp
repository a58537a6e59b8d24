#include "capabilities/sql_engine.h"

#include "text/strings.h"

namespace limno {

void refuseParquet(const StagedTable& table) {
  if (table.isParquet())
    throw Unsupported(phrase("it can't load Parquet files, such as those of '{}'", table.name));
}

std::optional<uint64_t> countIn(const ResultSet& result) {
  if (result.rows.size() != 1 || result.columns.size() != 1) return {};
  return parseWholeNumber(result.rows[0][0].text);
}

}  // namespace limno
