#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

// One value of an answer, in a form that all engines can be brought to.
struct SqlValue {
  enum class Kind : uint8_t { Null, Exact, Real, Text };  // exact: a whole number or a decimal

  Kind kind = Kind::Null;
  std::string text;  // of a text, or an exact number's digits
  double number = 0;

  bool isNumber() const { return kind == Kind::Exact || kind == Kind::Real; }
  // As it would stand in SQL.
  std::string shown() const;
};

// What is no number, such as "NaN", becomes a text.
SqlValue exactValue(std::string_view digits);
SqlValue realValue(double number);
// Points in time are written one way, and midnight as its date.
SqlValue textValue(std::string_view text);

using SqlRow = std::vector<SqlValue>;

struct ResultSet {
  std::vector<std::string> columns;
  std::vector<SqlRow> rows;  // each as wide as the columns
};

// As workers send them (docs/workers.md). Throws runtime_error for any other shape.
ResultSet resultFromJson(const nlohmann::ordered_json& reply);
SqlValue valueFromJson(const nlohmann::ordered_json& value);
nlohmann::ordered_json resultToJson(const ResultSet& result);

}  // namespace limno
