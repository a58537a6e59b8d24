#include "suites/sql/tuning/suggestions.h"

#include <algorithm>
#include <utility>

#include "harness/driver.h"
#include "harness/plan/layout_keys.h"
#include "harness/plan/setup_options.h"
#include "harness/plan/setup_reader.h"
#include "suites/sql/tuning/compared_columns.h"
#include "text/strings.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

struct FilteredTable {
  const StagedTable* table = nullptr;
  ColumnNames columns;
};

const StagedTable* tableNamed(const std::vector<StagedTable>& tables, const std::string& name) {
  const auto found = std::ranges::find(tables, name, &StagedTable::name);
  return found == tables.end() ? nullptr : &*found;
}

// Spark numbers each column, as in day#12, and Trino so names a filter that a join makes.
std::vector<SqlToken> tokensOfDetail(const std::string& detail) {
  std::vector<SqlToken> tokens;
  bool followsMark = false;
  for (SqlToken& token : sqlTokens(detail)) {
    if (!std::exchange(followsMark, token.is("#")) && !followsMark) tokens.push_back(std::move(token));
  }
  return tokens;
}

FilteredTable filterInProfile(std::span<const Operator> operators, size_t scan,
                              const std::vector<StagedTable>& tables) {
  const StagedTable* table = tableNamed(tables, operators[scan].table);
  if (table == nullptr) return {};
  const bool isFiltered = scan > 0 && operators[scan - 1].kind == Operator::Kind::Filter;
  const ConditionScope scope{namesOf(table->origins)};
  const ColumnNames above =
      isFiltered ? comparedColumns(tokensOfDetail(operators[scan - 1].detail), scope) : ColumnNames();
  return {table, above.empty() ? comparedColumns(tokensOfDetail(operators[scan].detail), scope) : above};
}

// Returns the rest of the FROM clause and the WHERE clause, without their subqueries.
std::vector<SqlToken> conditionsAfter(SqlTokens tokens, size_t table) {
  std::vector<SqlToken> conditions;
  for (size_t at = table; at < tokens.size() && tokens[at].depth >= tokens[table].depth; ++at) {
    if (tokens[at].isOneOf({"group", "order", "having", "limit", "union", "intersect", "except"})) break;
    conditions.push_back(tokens[at]);
    if (tokens[at].is("(") && at + 1 < tokens.size() && tokens[at + 1].is("select"))
      at = closingBracket(tokens, at) - 1;
  }
  return conditions;
}

// Returns the place of the table that the query reads under this name. Of several, a subquery's is the
// deepest.
std::optional<size_t> placeOfTable(SqlTokens tokens, const std::string& alias, bool isInSubquery,
                                   const std::vector<StagedTable>& tables) {
  std::optional<size_t> best;
  for (size_t at = 1; at < tokens.size(); ++at) {
    if (!tokens[at - 1].isOneOf({"from", "join", ","}) || !tokens[at].isName() ||
        tableNamed(tables, tokens[at].text) == nullptr)
      continue;
    const size_t next = at + (at + 1 < tokens.size() && tokens[at + 1].is("as") ? 2 : 1);
    const bool isQualifier = next < tokens.size() && tokens[next].is(".");
    const bool isCalledSo = tokens[at].text == alias || (next < tokens.size() && tokens[next].text == alias);
    if (isCalledSo && !isQualifier &&
        (!best ||
         (isInSubquery ? tokens[at].depth > tokens[*best].depth : tokens[at].depth < tokens[*best].depth)))
      best = at;
  }
  return best;
}

bool isUnderSubquery(std::span<const Operator> operators, size_t place) {
  for (int depth = operators[place].depth; place-- > 0;) {
    if (operators[place].depth >= depth) continue;
    if (operators[place].kind == Operator::Kind::Subquery) return true;
    depth = operators[place].depth;
  }
  return false;
}

// SQLite's plan has only a table's alias, and conditions only for a temporary index.
FilteredTable filterInQuery(std::span<const Operator> operators, size_t scan, SqlTokens tokens,
                            const std::vector<StagedTable>& tables) {
  ConditionScope scope{.alias = asciiLowered(operators[scan].table),
                       .takesOuterColumns = isUnderSubquery(operators, scan)};
  const std::optional<size_t> place = placeOfTable(tokens, scope.alias, scope.takesOuterColumns, tables);
  if (!place) return {};
  const StagedTable* table = tableNamed(tables, tokens[*place].text);
  scope.columns = namesOf(table->origins);
  for (const StagedTable& other : tables)
    std::ranges::copy(namesOf(other.origins), std::inserter(scope.otherColumns, scope.otherColumns.end()));
  const bool hasOwnConditions = operators[scan].kind == Operator::Kind::TemporaryIndex;
  return {table,
          comparedColumns(
              hasOwnConditions ? sqlTokens(operators[scan].detail) : conditionsAfter(tokens, *place), scope)};
}

// The best come first.
std::vector<Layout> layoutsFor(const FilteredTable& filter, const Setup& setup) {
  const StagedTable& table = *filter.table;
  const ColumnNames& columns = filter.columns;
  const Layout present = layoutOf(setup.layouts, table.name);
  if (sqlHabitsOf(setup).findsRowsByIndex) {
    const auto isServedBy = [&](const ColumnNames& index) { return serves(index, columns); };
    if (isServedBy(table.key) || std::ranges::any_of(table.indexes, isServedBy) ||
        std::ranges::any_of(present.indexes, isServedBy))
      return {};
    return {{.indexes = {columns}}};
  }
  if (serves(present.sortBy, columns)) return {};
  std::vector<Layout> layouts{{.sortBy = columns}};
  for (const std::string& column : present.partitionBy.empty() ? columns : ColumnNames()) {
    if (typeNamed(std::ranges::find(table.origins, column, &ColumnOrigin::name)->type)
            .value_or(ColumnType())
            .isTime())
      layouts.insert(layouts.begin(), {.partitionBy = {fmt::format("month({})", column)}, .sortBy = columns});
  }
  return layouts;
}

}  // namespace

void addSuggestions(Profile& profile, const Setup& setup, const SqlQuery::Text& text,
                    const std::vector<StagedTable>& tables) {
  for (Operator& node : profile.operators) node.layout.clear();
  const SqlHabits habits = sqlHabitsOf(setup);
  if (habits.whyNoLayout == nullptr || !loadsOwnTables(setup)) return;
  const std::vector<SqlToken> tokens = sqlTokens(text.sql, habits.quoting.value_or(text.quoting));
  for (size_t place = 0; place < profile.operators.size(); ++place) {
    Operator& node = profile.operators[place];
    // An index that serves only some of the conditions may still read many rows in vain.
    const bool isCountedLookup = node.kind == Operator::Kind::Lookup && node.rowsRead;
    if (node.kind != Operator::Kind::Scan && node.kind != Operator::Kind::TemporaryIndex && !isCountedLookup)
      continue;
    FilteredTable filter = filterInProfile(profile.operators, place, tables);
    if (filter.columns.empty()) filter = filterInQuery(profile.operators, place, tokens, tables);
    if (filter.columns.empty()) continue;
    for (const Layout& layout : layoutsFor(filter, setup)) {
      if (node.layout.empty() && habits.whyNoLayout(setup, layout).empty())
        node.layout = layoutsText({{filter.table->name, layout}});
    }
  }
}

Setup withLayoutAdded(const Setup& setup, const std::string& lines) {
  Setup changed = withKeys(setup, lines);
  for (const auto& [table, layout] : setup.layouts) {
    std::vector<ColumnNames>& indexes = changed.layouts[table].indexes;
    for (const ColumnNames& earlier :
         indexes == layout.indexes ? std::vector<ColumnNames>() : layout.indexes) {
      if (std::ranges::none_of(indexes, [&](const ColumnNames& index) { return serves(index, earlier); }))
        indexes.push_back(earlier);
    }
  }
  return changed;
}

std::string tunedTwinAmong(const std::vector<Setup>& setups, const std::string& setup,
                           const std::string& lines) {
  const auto original = std::ranges::find(setups, setup, &Setup::name);
  if (original == setups.end()) return {};
  Setup twin;
  try {
    twin = withLayoutAdded(*original, lines);
  } catch (const InputError&) {
    return {};  // No set-up can have lines that are refused.
  }
  for (const Setup& other : setups) {
    twin.name = other.name;
    if (other == twin) return other.name;
  }
  return {};
}

Plan withTunedTwin(Plan plan, const std::string& setup, const std::string& lines) {
  const auto original = std::ranges::find(plan.setups, setup, &Setup::name);
  if (original == plan.setups.end() || !plan.matrix.axes.empty())
    throw InputError(phrase("this plan sweeps its set-ups, so add the lines to one of them yourself: {}",
                            singleLine(lines)));
  Setup twin = withLayoutAdded(*original, lines);
  twin.name = freeName(setup + "-tuned", namesOf(plan.setups));
  plan.setups.push_back(std::move(twin));
  return plan;
}

bool serves(const ColumnNames& index, const ColumnNames& columns) {
  return std::ranges::mismatch(index, columns).in2 == columns.end();
}

}  // namespace limno
