#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace limno {

// The statuses go from harmless to worst. A summary of several samples takes the worst of their statuses.
enum class Status : uint8_t { Ok, Unsupported, Canceled, Timeout, Disputed, Failed, Wrong };

constexpr bool isProblem(Status status) {
  return status >= Status::Timeout;
}

constexpr bool isBadAnswer(Status status) {
  return status == Status::Wrong || status == Status::Disputed;
}

enum class Phase : uint8_t { Warmup, Measured };

// These names are the ones used in files. The parsers throw InputError for any other text.
std::string statusName(Status status);
Status parseStatus(std::string_view name);
std::string phaseName(Phase phase);
Phase parsePhase(std::string_view name);

// Facts are figures that explain a measurement, such as the number of regions that a query scored.
using Facts = std::map<std::string, double>;

constexpr const char* kUnchecked = "unchecked";
constexpr const char* kThroughput = "throughput";
// This ends the name of a check that could have missed a fault, as it looked at only a part of the data.
constexpr const char* kOnASample = "on a sample";

// A check's name with a reservation after it, such as "on a sample", is weaker than the name alone.
inline bool isWeakerCheck(const std::string& checkedBy, const std::string& other) {
  return checkedBy == kUnchecked || checkedBy.starts_with(other + " ");
}

// A judgement is the outcome of checking an answer.
struct Judgement {
  Status status = Status::Ok;
  std::string checkedBy = kUnchecked;
  std::string detail;

  bool operator==(const Judgement&) const = default;
};

// A sample is one measurement. Every suite reports its results only as samples.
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
  int trial = 1;  // the fresh process that it was measured in, which is also its turn

  std::optional<double> fact(const std::string& name) const {
    const auto found = facts.find(name);
    return found == facts.end() ? std::nullopt : std::optional(found->second);
  }

  void take(const Judgement& judgement) {
    status = judgement.status;
    checkedBy = judgement.checkedBy;
    detail = judgement.detail;
  }

  bool operator==(const Sample&) const = default;
};

}  // namespace limno
