#include "drivers/postgres/explain.h"

#include <algorithm>
#include <cmath>

#include "base/json.h"
#include "base/phrase.h"
#include "drivers/postgres/table_loader.h"
#include "harness/engine_error.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

Operator::Kind kindOfNode(const std::string& type) {
  if (type == "Seq Scan") return Operator::Kind::Scan;
  if (isAmong(type, {"Index Scan", "Index Only Scan", "Bitmap Heap Scan"})) return Operator::Kind::Lookup;
  return isAmong(type, {"Hash", "Materialize", "Memoize"}) ? Operator::Kind::Cache : Operator::Kind::Other;
}

std::string detailOfNode(const Json& node) {
  std::vector<std::string> parts;
  for (const char* key : {"Join Type", "Index Name", "Index Cond", "Hash Cond", "Merge Cond", "Join Filter",
                          "Filter", "Group Key", "Sort Key"}) {
    if (!node.contains(key)) continue;
    const Json& part = node.at(key);
    parts.push_back(part.is_array() ? joined(part.get<std::vector<std::string>>(), ", ")
                                    : part.get<std::string>());
  }
  return joined(parts, "; ");
}

// A scan's own columns read better without its alias, and are then told from those of an outer query.
std::string withoutAlias(std::string detail, const std::string& alias) {
  const std::vector<SqlToken> tokens = sqlTokens(detail);
  for (size_t dot = tokens.size(); dot-- > 1;) {
    if (const SqlToken& name = tokens[dot - 1];
        tokens[dot].is(".") && name.isName() && name.text == asciiLowered(alias))
      detail.erase(name.begin, tokens[dot].end - name.begin);
  }
  return detail;
}

double secondsWithChildren(const Json& node) {
  return node.value("Actual Total Time", 0.0) * node.value("Actual Loops", 0.0) / 1000;
}

// PostgreSQL's times and blocks include those of a node's children.
template <class Figure>
double ownPart(const Json& node, const Figure& figureOf) {
  double own = figureOf(node);
  if (node.contains("Plans")) {
    for (const Json& child : node.at("Plans")) own -= figureOf(child);
  }
  return std::max(0.0, own);
}

// An InitPlan's time and blocks count in whichever node first needs its result, and EXPLAIN does not say
// which that was. Before version 17, such a result is written as $0.
bool mayIncludeInitPlan(const Json& node) {
  for (const auto& [key, value] : node.items()) {
    if (key == "Plans") {
      if (std::ranges::any_of(
              value, [](const Json& child) { return child.value("Parent Relationship", "") == "InitPlan"; }))
        return true;
    } else if (key != "Parent Relationship" && key != "Subplan Name") {
      const std::string text = jsonText(value);
      if (text.find("(InitPlan ") != kNowhere || text.find('$') != kNowhere) return true;
    }
  }
  return node.contains("CTE Name");
}

class ExplainReader {
 public:
  ExplainReader(const std::string& json, double blockBytes) : json_(json), blockBytes_(blockBytes) {}

  void add(const Json& node, int depth, double processes) {
    const std::string subplan = node.value("Subplan Name", "");
    if (node.value("Parent Relationship", "") == "SubPlan" && !isHashed(subplan)) {
      operators.push_back({.depth = depth++,
                           .name = subplan,
                           .kind = Operator::Kind::Subquery,
                           .executions = optionalFromJson<double>(node.value("Actual Loops", Json()))});
    }
    const std::string type = node.at("Node Type");
    Operator own{depth, node.value("Parallel Aware", false) ? "Parallel " + type : type, kindOfNode(type),
                 tableOfPartition(node.value("Relation Name", "")),
                 withoutAlias(detailOfNode(node), node.value("Alias", ""))};
    own.estimatedRows = node.at("Plan Rows").get<double>();
    if (node.contains("Actual Loops")) addFigures(node, processes, own);
    operators.push_back(std::move(own));
    if (!node.contains("Plans")) return;
    for (const Json& child : node.at("Plans"))
      add(child, depth + 1, node.value("Workers Launched", processes - 1) + 1);
  }

  std::vector<Operator> operators;

 private:
  // A hashed subquery runs only once, and only the condition that uses it says so.
  bool isHashed(const std::string& subplan) const {
    return json_.find("hashed " + subplan + ")") != kNowhere;
  }

  // The rows are averages over the loops, and each process of a parallel query has loops of its own.
  void addFigures(const Json& node, double processes, Operator& own) const {
    const double loops = node.at("Actual Loops");
    const double rows = node.at("Actual Rows");
    own.rows = std::round(rows * loops);
    own.estimatedRows = node.at("Plan Rows").get<double>() * std::max(loops, 1.0);
    own.executions = node.value("Parallel Aware", false) ? std::ceil(loops / processes) : loops;
    if (!own.table.empty()) {
      own.rowsRead = std::round((rows + node.value("Rows Removed by Filter", 0.0) +
                                 node.value("Rows Removed by Index Recheck", 0.0)) *
                                loops);
    }
    // A Gather works out its children's InitPlans before it starts its workers.
    if (hasInitPlan_ && (node.contains("Workers Planned") || mayIncludeInitPlan(node))) return;
    own.seconds = ownPart(node, secondsWithChildren);
    own.spilledBytes =
        blockBytes_ * ownPart(node, [](const Json& part) { return part.value("Temp Written Blocks", 0.0); });
    if (own.table.empty()) return;
    own.bytesRead = blockBytes_ * ownPart(node, [](const Json& part) {
                      return part.value("Shared Hit Blocks", 0.0) + part.value("Shared Read Blocks", 0.0);
                    });
  }

  const std::string& json_;
  double blockBytes_;
  bool hasInitPlan_ = json_.find("\"InitPlan\"") != kNowhere;
};

}  // namespace

Profile readPostgresProfile(const std::string& json, double blockBytes) {
  try {
    ExplainReader reader(json, blockBytes);
    reader.add(Json::parse(json).at(0).at("Plan"), 0, 1);
    return {std::move(reader.operators), json};
  } catch (const Json::exception&) {
    throw EngineError(phrase("its EXPLAIN has a form that Limno does not know"));
  }
}

}  // namespace limno
