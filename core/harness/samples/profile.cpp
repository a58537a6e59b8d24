#include "harness/samples/profile.h"

#include <algorithm>
#include <array>

#include "base/json.h"

namespace limno {
namespace {

constexpr auto kOperatorKinds = std::to_array<std::string_view>(
    {"other", "scan", "lookup", "temporary index", "filter", "subquery", "cache", "shuffle"});

constexpr auto kOperatorFigures = std::to_array<std::pair<const char*, std::optional<double> Operator::*>>(
    {{"seconds", &Operator::seconds},
     {"rows", &Operator::rows},
     {"estimated_rows", &Operator::estimatedRows},
     {"executions", &Operator::executions},
     {"rows_read", &Operator::rowsRead},
     {"bytes_read", &Operator::bytesRead},
     {"files_read", &Operator::filesRead},
     {"files_skipped", &Operator::filesSkipped},
     {"spilled_bytes", &Operator::spilledBytes},
     {"shuffled_bytes", &Operator::shuffledBytes},
     {"full_scan_steps", &Operator::fullScanSteps}});

Json operatorToJson(const Operator& node) {
  Json json{{"depth", node.depth},
            {"name", node.name},
            {"kind", kOperatorKinds.at(static_cast<size_t>(node.kind))}};
  if (!node.table.empty()) json["table"] = node.table;
  if (!node.detail.empty()) json["detail"] = node.detail;
  if (!node.layout.empty()) json["layout"] = node.layout;
  for (const auto& [name, figure] : kOperatorFigures) {
    if (const std::optional<double>& value = node.*figure) json[name] = *value;
  }
  return json;
}

}  // namespace

Json profileToJson(const Profile& profile) {
  Json operators = Json::array();
  for (const Operator& node : profile.operators) operators.push_back(operatorToJson(node));
  return {{"setup", profile.setup}, {"engine", profile.engine},  {"scale", profile.scale},
          {"query", profile.query}, {"has_run", profile.hasRun}, {"operators", std::move(operators)},
          {"raw", profile.raw}};
}

Profile profileFromJson(const Json& json) {
  return {operatorsFromJson(json.at("operators")),
          json.at("raw"),
          json.at("has_run"),
          json.at("setup"),
          json.at("engine"),
          json.at("scale"),
          json.at("query")};
}

std::vector<Operator> operatorsFromJson(const Json& json) {
  std::vector<Operator> operators;
  for (const Json& entry : json) {
    const auto* const kind = std::ranges::find(kOperatorKinds, entry.value("kind", "other"));
    // The views indent by the depth, so it must be one that a tree can have.
    const int deepest = operators.empty() ? 0 : operators.back().depth + 1;
    Operator node{
        std::clamp(entry.value("depth", 0), 0, deepest), entry.at("name"),
        static_cast<Operator::Kind>(kind == kOperatorKinds.end() ? 0 : kind - kOperatorKinds.begin()),
        entry.value("table", ""), entry.value("detail", "")};
    for (const auto& [name, figure] : kOperatorFigures)
      node.*figure = optionalFromJson<double>(entry.value(name, Json()));
    node.layout = entry.value("layout", "");
    operators.push_back(std::move(node));
  }
  return operators;
}

}  // namespace limno
