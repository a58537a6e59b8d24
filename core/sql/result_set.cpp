#include "sql/result_set.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "base/json.h"
#include "base/phrase.h"
#include "base/units.h"
#include "sql/columns.h"
#include "sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

// So that equal numbers with equally many decimals are equal texts: ".50" and "+00.50" become "0.50".
std::string usualDigits(std::string_view digits, bool negative) {
  digits.remove_prefix(std::min(digits.size(), digits.find_first_not_of("+-0")));
  if (digits.ends_with('.')) digits.remove_suffix(1);
  std::string usual = negative ? "-" : "";
  if (digits.empty() || digits.starts_with('.')) usual += '0';
  usual += digits;
  return usual;
}

Json jsonOf(const SqlValue& value) {
  switch (value.kind) {
    case SqlValue::Kind::Exact:
      return {{"decimal", value.text}};
    case SqlValue::Kind::Real:
      return value.number;
    case SqlValue::Kind::Text:
      return value.text;
    default:
      return nullptr;
  }
}

}  // namespace

std::string SqlValue::shown() const {
  if (kind == Kind::Null) return "NULL";
  if (kind == Kind::Text) return quotedText(excerpt(text));
  return kind == Kind::Exact ? text : exactNumber(number);
}

SqlValue exactValue(std::string_view digits) {
  const std::optional<double> number = parseReal(digits);
  if (!number) return textValue(digits);
  if (digits.find_first_of("eE") != std::string_view::npos) return realValue(*number);
  return {SqlValue::Kind::Exact, usualDigits(digits, *number < 0), *number};
}

SqlValue realValue(double number) {
  if (std::isnan(number)) return textValue("NaN");
  if (std::isinf(number)) return textValue(number > 0 ? "Infinity" : "-Infinity");
  return {SqlValue::Kind::Real, {}, number};
}

SqlValue textValue(std::string_view text) {
  std::string plain = plainTimestamp(text).value_or(std::string(text));
  constexpr std::string_view kMidnight = "9999-99-99 00:00:00";
  if (plain.size() == kMidnight.size() && startsWithShape(plain, kMidnight))
    plain.resize(kMidnight.find(' '));
  return {SqlValue::Kind::Text, std::move(plain)};
}

SqlValue valueFromJson(const Json& value) {
  if (value.is_null()) return {};
  if (value.is_boolean()) return exactValue(value.get<bool>() ? "1" : "0");
  if (value.is_number_integer()) return exactValue(value.dump());
  if (value.is_number()) return realValue(value.get<double>());
  if (value.is_string()) return textValue(value.get_ref<const std::string&>());
  const bool isDecimal = value.size() == 1 && value.contains("decimal") && value.at("decimal").is_string();
  return isDecimal ? exactValue(value.at("decimal").get<std::string>()) : textValue(jsonText(value));
}

ResultSet resultFromJson(const Json& reply) {
  const auto hasList = [&](const char* name) { return reply.contains(name) && reply.at(name).is_array(); };
  if (!hasList("columns") || !hasList("rows"))
    throw std::runtime_error(phrase("the reply lacks its list of columns or of rows"));
  ResultSet result;
  for (const Json& name : reply.at("columns")) result.columns.push_back(valueFromJson(name).text);
  for (const Json& values : reply.at("rows")) {
    if (!values.is_array() || values.size() != result.columns.size())
      throw std::runtime_error(phrase("a row must be a list with a value for each column, but this one is {}",
                                      excerpt(jsonText(values))));
    SqlRow& row = result.rows.emplace_back();
    row.reserve(values.size());
    for (const Json& value : values) row.push_back(valueFromJson(value));
  }
  return result;
}

Json resultToJson(const ResultSet& result) {
  Json rows = Json::array();
  for (const SqlRow& row : result.rows) {
    Json& values = rows.emplace_back(Json::array());
    for (const SqlValue& value : row) values.push_back(jsonOf(value));
  }
  return {{"columns", result.columns}, {"rows", std::move(rows)}};
}

}  // namespace limno
