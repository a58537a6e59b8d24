#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

namespace limno {

// An AskedQuery keeps with the run what one set-up was asked, as the files may change later. Of several for
// the same query, the last counts.
struct AskedQuery {
  using Rows = std::vector<std::vector<std::string>>;

  std::string setup;
  double scale = 0;
  std::string query;
  std::string sql;
  // The rest is set only for an answer that is wrong or disputed, and has just the first rows that differ.
  std::string against;  // the set-ups with the other answer; empty for the expected result
  std::vector<std::string> columns;
  Rows extraRows;
  Rows missingRows;

  // Calls the function with each text that a user or an engine has written, so that it can hide secrets.
  template <class Function>
  void forEachText(const Function& function) {
    function(sql);
    for (std::string& column : columns) function(column);
    for (Rows* rows : {&extraRows, &missingRows}) {
      for (std::vector<std::string>& row : *rows) {
        for (std::string& value : row) function(value);
      }
    }
  }

  bool operator==(const AskedQuery&) const = default;
};

// The reader throws Json::exception.
nlohmann::ordered_json askedQueryToJson(const AskedQuery& asked);
AskedQuery askedQueryFromJson(const nlohmann::ordered_json& json);

}  // namespace limno
