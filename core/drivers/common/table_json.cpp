#include "drivers/common/table_json.h"

#include <algorithm>

#include "base/json.h"
#include "base/paths.h"

namespace limno {
namespace {

Json layoutJson(const Layout& layout, const StagedTable& table) {
  const auto textOrNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json partitions = Json::array();
  for (const auto& [column, transform] : layout.partitions())
    partitions.push_back({{"column", column}, {"transform", textOrNull(transform)}});
  return {{"indexes", layout.indexes},
          {"partition_by", partitions},
          {"sort_by", layout.sortBy},
          {"buckets", layout.namedBuckets()},
          {"bucket_by",
           textOrNull(layout.bucketBy.empty() && !table.key.empty() ? table.key.front() : layout.bucketBy)},
          {"compression", textOrNull(layout.compression)},
          {"file_size", jsonOrNull(layout.fileBytes())}};
}

}  // namespace

Json tableWithLayout(const StagedTable& table, const Layouts& layouts) {
  Json json = tableToJson(table);
  json["layout"] = layoutJson(layoutOf(layouts, table.name), table);
  return json;
}

}  // namespace limno
