#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace limno {

// From harmless to grave: what sums up several has the worst of theirs.
enum class Status : uint8_t { Ok, Unsupported, Canceled, Timeout, Disputed, Failed, Wrong };

constexpr bool isProblem(Status status) {
  return status >= Status::Timeout;
}

enum class Phase : uint8_t { Warmup, Measured };

// As they stand in files. The parsers throw InputError for any other text.
std::string statusName(Status status);
Status parseStatus(std::string_view name);
std::string phaseName(Phase phase);
Phase parsePhase(std::string_view name);

// Figures that explain a measurement, such as the regions that a query scored.
using Facts = std::map<std::string, double>;

constexpr const char* kUnchecked = "unchecked";
constexpr const char* kThroughput = "throughput";

// What a check has found.
struct Judgement {
  Status status = Status::Ok;
  std::string checkedBy = kUnchecked;
  std::string detail;

  bool operator==(const Judgement&) const = default;
};

// One measurement. Every suite yields only these.
struct Sample {
  std::string setup;
  std::string engine;
  double scale = 0;
  std::string step;
  std::string group;
  int queryNumber = 0;  // from 1 within the group; 0 where the sample is of no one query
  std::string query;
  Phase phase = Phase::Measured;
  int repetition = 1;  // from 1 within the phase
  std::string xName;   // what else was swept, such as clients
  std::optional<double> x;
  std::string metric;
  std::string unit;
  std::optional<double> value;  // nothing where the work did not finish
  Status status = Status::Ok;
  std::string checkedBy;
  std::string detail;  // why the status is not ok
  Facts facts;

  void take(const Judgement& judgement) {
    status = judgement.status;
    checkedBy = judgement.checkedBy;
    detail = judgement.detail;
  }

  bool operator==(const Sample&) const = default;
};

}  // namespace limno
