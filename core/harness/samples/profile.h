#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace limno {

// An Operator is one node of a query's plan. Its figures are totals over all its executions and threads. One
// that the engine doesn't tell is absent.
struct Operator {
  // Findings rest on these, and not on any engine's own names.
  enum class Kind : uint8_t {
    Other,
    Scan,            // reads a table without an index
    Lookup,          // reads a table through an index
    TemporaryIndex,  // does so through one that is built for this query
    Filter,
    Subquery,  // runs its children anew for each row of the outer query
    Cache,     // keeps its children's rows for later executions
    Shuffle
  };

  int depth = 0;
  std::string name;  // the engine's own
  Kind kind = Kind::Other;
  std::string table;
  std::string detail;             // its conditions and keys
  std::optional<double> seconds;  // without those of its children
  std::optional<double> rows;
  std::optional<double> estimatedRows;
  std::optional<double> executions;
  std::optional<double> rowsRead;
  std::optional<double> bytesRead;
  std::optional<double> filesRead;
  std::optional<double> filesSkipped;
  std::optional<double> spilledBytes;
  std::optional<double> shuffledBytes;
  std::optional<double> fullScanSteps;  // of the whole query, where an engine has no figures for each scan
  // These lines of a set-up would lay the table out for this operator's conditions, whether or not it is
  // slow.
  std::string layout;

  bool operator==(const Operator&) const = default;
};

// A Profile is an engine's own account of one query.
struct Profile {
  std::vector<Operator> operators;  // each before its children
  std::string raw;
  bool hasRun = true;  // If this is false, the query was only planned.
  std::string setup;
  std::string engine;
  double scale = 0;
  std::string query;

  bool operator==(const Profile&) const = default;
};

// The history, exported runs, reports and workers all use this JSON. The readers throw Json::exception.
nlohmann::ordered_json profileToJson(const Profile& profile);
Profile profileFromJson(const nlohmann::ordered_json& json);
std::vector<Operator> operatorsFromJson(const nlohmann::ordered_json& json);

}  // namespace limno
