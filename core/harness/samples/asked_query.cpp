#include "harness/samples/asked_query.h"

#include "base/json.h"

namespace limno {

Json askedQueryToJson(const AskedQuery& asked) {
  Json json{{"setup", asked.setup}, {"scale", asked.scale}, {"query", asked.query}, {"sql", asked.sql}};
  if (!asked.columns.empty())
    json["difference"] = {{"against", asked.against},
                          {"columns", asked.columns},
                          {"extra_rows", asked.extraRows},
                          {"missing_rows", asked.missingRows}};
  return json;
}

AskedQuery askedQueryFromJson(const Json& json) {
  AskedQuery asked{json.at("setup"), json.at("scale"), json.at("query"), json.at("sql")};
  if (!json.contains("difference")) return asked;
  const Json& difference = json.at("difference");
  difference.at("against").get_to(asked.against);
  difference.at("columns").get_to(asked.columns);
  difference.at("extra_rows").get_to(asked.extraRows);
  difference.at("missing_rows").get_to(asked.missingRows);
  return asked;
}

}  // namespace limno
