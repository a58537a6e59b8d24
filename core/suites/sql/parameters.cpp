#include "suites/sql/parameters.h"

#include <algorithm>
#include <set>

#include "harness/driver.h"
#include "harness/plan/plan_writer.h"
#include "suites/sql/keys.h"
#include "suites/sql/parameter_values.h"
#include "tables/sql_names.h"

namespace limno {
namespace {

constexpr std::string_view kParameterMark = "limno_parameter_";

QueryParameter parameterOf(const TomlTable::Leaf& leaf) {
  const std::string name = asciiLowered(leaf.path.front());
  if (asciiSqlName(name) != name)
    throw InputError(leaf.place,
                     phrase("'{}' is no name for a parameter: use letters, digits and _", excerpt(name)));
  if (leaf.path.size() > 1) {
    const std::string column = leaf.values.size() == 1 ? leaf.values.front().text : "";
    const size_t dot = column.find('.');
    if (leaf.path.size() > 2 || leaf.path.back() != "column" || dot == kNowhere)
      throw InputError(
          leaf.place,
          phrase(R"(write parameters.{} = [1, 2], or parameters.{}.column = "TABLE.COLUMN")", name, name));
    return {name, {}, plainSqlName(column.substr(0, dot)), plainSqlName(column.substr(dot + 1))};
  }
  const auto hasLiteral = [](const TomlValue& value) {
    return value.kind != TomlValue::Kind::List && value.kind != TomlValue::Kind::Other;
  };
  if (leaf.values.empty() || !std::ranges::all_of(leaf.values, hasLiteral))
    throw InputError(leaf.place,
                     phrase("'{}' must list texts, numbers, or dates and times without a zone", name));
  return {name, leaf.values};
}

// Returns the names of the marked parameters, each with its token, the last first.
std::vector<std::pair<std::string, SqlToken>> marksIn(const std::string& sql, SqlQuoting quoting) {
  std::vector<std::pair<std::string, SqlToken>> marks;
  for (const SqlToken& token : sqlTokens(sql, quoting)) {
    if (token.isName() && token.text.starts_with(kParameterMark))
      marks.emplace(marks.begin(), token.text.substr(kParameterMark.size()), token);
  }
  return marks;
}

std::set<std::string> parametersOf(const SqlQuery& query) {
  std::set<std::string> names;
  for (const auto& [dialect, text] : query.texts) {
    for (const auto& [name, token] : marksIn(text.sql, text.quoting)) names.insert(name);
  }
  return names;
}

void markIn(SqlQuery::Text& text, const std::vector<QueryParameter>& parameters) {
  const std::vector<SqlToken> tokens = sqlTokens(text.sql, text.quoting);
  for (size_t at = tokens.size(); at-- > 2;) {
    const SqlToken& colon = tokens[at - 1];
    // A colon that follows another is a cast, and one that follows a name reaches into it.
    const bool standsAlone =
        tokens[at - 2].end < colon.begin || !(tokens[at - 2].isName() || tokens[at - 2].is(":"));
    if (colon.is(":") && colon.end == tokens[at].begin && standsAlone &&
        tokens[at].kind == SqlToken::Kind::Word &&
        std::ranges::count(parameters, tokens[at].text, &QueryParameter::name) > 0)
      text.sql.replace(colon.begin, 1, kParameterMark);
  }
}

std::string literalFor(const TomlValue& value, const Setup& setup) {
  const SqlHabits habits = sqlHabitsOf(setup);
  if (value.kind == TomlValue::Kind::Boolean) return value.text;
  // Two minus signs would start a comment.
  if (value.kind == TomlValue::Kind::Number)
    return value.text.starts_with('-') ? "(" + value.text + ")" : value.text;
  if (!habits.quoting && value.text.find('\\') != kNowhere)
    throw InputError(phrase("the value '{}' has a backslash, and Limno can't know how {} reads that",
                            excerpt(value.text), setup.engine));
  std::string text = quotedTextFor(habits.quoting.value_or(SqlQuoting::Standard), value.text);
  if (value.kind == TomlValue::Kind::Text || habits.keepsTimesAsText) return text;
  return (value.kind == TomlValue::Kind::Date ? "DATE " : "TIMESTAMP ") + text;
}

void fillIn(SqlQuery& query, const std::set<std::string>& names, const DrawnValues& drawn,
            const std::vector<Setup>& setups) {
  const auto valueOf = [&](const std::string& name) -> const TomlValue& {
    return drawn.at(name)[static_cast<size_t>(query.draw - 1) % drawn.at(name).size()];
  };
  for (const std::string& name : names)
    query.values += fmt::format("{}{} = {}", query.values.empty() ? "" : ", ", name, valueOf(name).text);
  for (const Setup& setup : setups) {
    if (!query.sent.contains(setup.name)) continue;
    SqlQuery::Text& text = query.sent.at(setup.name);
    for (const auto& [name, token] : marksIn(text.sql, sqlHabitsOf(setup).quoting.value_or(text.quoting)))
      text.sql.replace(token.begin, token.end - token.begin, literalFor(valueOf(name), setup));
  }
}

}  // namespace

Key::Custom parametersKey(std::vector<QueryParameter>& parameters) {
  return {[&](const TomlTable& queries, const std::string&) {
            parameters.clear();
            for (const TomlTable::Leaf& leaf : queries.leaves("parameters")) {
              QueryParameter parameter = parameterOf(leaf);
              if (std::ranges::count(parameters, parameter.name, &QueryParameter::name) > 0)
                throw InputError(leaf.place, phrase("'{}' lists {} twice", "parameters", parameter.name));
              parameters.push_back(std::move(parameter));
            }
          },
          [&](PlanWriter& out) {
            for (const auto& [name, values, table, column] : parameters) {
              if (table.empty()) out.key(tomlKey({"parameters", name}), values);
              if (!table.empty())
                out.key(tomlKey({"parameters", name, "column"}), fmt::format("{}.{}", table, column));
            }
          }};
}

void markParameters(std::vector<SqlQuery>& queries, const Plan& plan) {
  const auto& config = plan.config<SqlConfig>();
  std::set<std::string> used;
  for (SqlQuery& query : queries) {
    for (auto& [dialect, text] : query.texts) markIn(text, config.parameters);
    std::set<std::string> names = parametersOf(query);
    if (query.expected && !names.empty())
      throw InputError(phrase("{} has parameters, so one expected result can't hold for it", query.name));
    used.merge(names);
  }
  for (const QueryParameter& parameter : config.parameters) {
    if (config.only.empty() && !used.contains(parameter.name))
      throw InputError(phrase("no query has the parameter :{}", parameter.name));
  }
}

std::vector<SqlQuery> withValuesDrawn(const std::vector<SqlQuery>& queries, const Plan& plan,
                                      const std::vector<StagedTable>& tables, const Job& job) {
  const auto& config = plan.config<SqlConfig>();
  if (config.parameters.empty()) return queries;
  const DrawnValues drawn = drawValues(config.parameters, config.draws, plan.seed, tables, job);
  const std::vector<Setup> setups = sweptSetups(plan);
  std::vector<SqlQuery> all;
  for (SqlQuery query : queries) {
    const std::set<std::string> names = parametersOf(query);
    for (const std::string& name : names)
      query.draws = std::max(query.draws, static_cast<int>(drawn.at(name).size()));
    for (; query.draw <= query.draws; ++query.draw) fillIn(all.emplace_back(query), names, drawn, setups);
  }
  return all;
}

}  // namespace limno
