#include "drivers/mysql/analysis.h"

#include "base/json.h"
#include "text/strings.h"

namespace limno {
namespace {

std::optional<double> figureOf(const Json& node, const char* name) {
  return node.contains(name) && node[name].is_number() ? std::optional(node[name].get<double>())
                                                       : std::nullopt;
}

Operator accessOf(const Json& node, int depth) {
  const std::string access = node.value("access_type", "");
  const std::string table = node.value("table_name", "");
  Operator step{.depth = depth,
                .name = access == "ALL" ? "Table scan" : "Access by " + access,
                .table = table,
                .detail = shortened(node.value("attached_condition", ""), 300),
                .executions = figureOf(node, "r_loops")};
  std::erase(step.detail, '`');
  // A name such as <derived2> stands for the rows of a subquery.
  if (!table.starts_with('<')) step.kind = access == "ALL" ? Operator::Kind::Scan : Operator::Kind::Lookup;
  if (const std::optional<double> own = figureOf(node, "r_table_time_ms"))
    step.seconds = (*own + figureOf(node, "r_other_time_ms").value_or(0)) / 1000;
  // The rows are those of one execution.
  if (const std::optional<double> rows = figureOf(node, "r_rows")) {
    step.rowsRead = std::round(*rows * step.executions.value_or(1));
    step.rows = std::round(*step.rowsRead * figureOf(node, "r_filtered").value_or(100) / 100);
  }
  return step;
}

void addOperators(const Json& node, int depth, std::vector<Operator>& operators) {
  for (const auto& [name, child] : node.items()) {
    if (!child.is_structured()) continue;
    const size_t before = operators.size();
    if (name == "table" && child.is_object()) {
      operators.push_back(accessOf(child, depth));
    } else if (child.is_object() && isAmong(name, {"query_block", "filesort", "temporary_table",
                                                   "materialized", "union_result"})) {
      operators.push_back({.depth = depth, .name = name, .executions = figureOf(child, "r_loops")});
    }
    addOperators(child, operators.size() > before ? depth + 1 : depth, operators);
  }
}

}  // namespace

Profile readMysqlProfile(const std::string& json) {
  Profile profile{.raw = json};
  // MariaDB doesn't escape every literal that it repeats, and then only the text is left.
  if (const Json plan = Json::parse(json, nullptr, false); plan.is_object())
    addOperators(plan, 0, profile.operators);
  if (profile.operators.empty()) profile.operators.push_back({.name = "Query"});
  return profile;
}

}  // namespace limno
