#include "suites/stream/messages.h"

#include <span>

#include "base/json.h"
#include "harness/hosting/host_process.h"
#include "suites/stream/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

[[noreturn]] void refuse(const std::string& cause) {
  throw HostFailure(Status::Failed, phrase("a message on the output topic can't be read: {}", cause));
}

const Json& field(const Json& message, const char* name) {
  if (!message.contains(name)) refuse(phrase("it lacks '{}'", name));
  return message.at(name);
}

std::span<const Json> list(const Json& value, const char* name, size_t length = 0) {
  if (!value.is_array() || (length > 0 && value.size() != length))
    refuse(phrase("'{}' is not a list of the right shape", name));
  return value.get_ref<const Json::array_t&>();
}

uint64_t whole(const Json& value, const char* name) {
  if (!value.is_number_unsigned()) refuse(phrase("'{}' takes whole numbers from 0", name));
  return value;
}

// A time must lie between 2001 and 2286, which catches one that was given in another unit.
int64_t moment(const Json& value, const char* name) {
  const uint64_t micros = whole(value, name);
  if (micros < 1'000'000'000'000'000 || micros >= 10'000'000'000'000'000)
    refuse(phrase("'{}' takes times in microseconds since 1970", name));
  return static_cast<int64_t>(micros);
}

CommitMessage commitIn(const Json& message) {
  constexpr const char* kName = "ranges";
  CommitMessage commit{moment(field(message, "time"), "time")};
  for (const Json& range : list(field(message, kName), kName)) {
    list(range, kName, 4);
    commit.ranges.push_back(
        {whole(range[0], kName), whole(range[1], kName), whole(range[2], kName), moment(range[3], kName)});
  }
  return commit;
}

std::vector<double> optionalNumbers(const Json& message, const char* name) {
  std::vector<double> numbers;
  if (!message.contains(name)) return numbers;
  for (const Json& number : list(message[name], name)) {
    if (!number.is_number()) refuse(phrase("'{}' is not a list of the right shape", name));
    numbers.push_back(number);
  }
  return numbers;
}

CaptureMessage captureIn(const Json& message) {
  CaptureMessage capture{moment(field(message, "time"), "time"), whole(field(message, "first"), "first")};
  for (const Json& time : list(field(message, "commits"), "commits"))
    capture.commitTimes.push_back(moment(time, "commits"));
  return capture;
}

UpkeepMessage upkeepIn(const Json& message) {
  const Json& seconds = field(message, "seconds");
  if (!seconds.is_number() || seconds < 0) refuse(phrase("'{}' takes a number from 0", "seconds"));
  for (const Upkeep& upkeep : kUpkeeps) {
    if (field(message, "kind") == upkeep.kind) return {upkeep.metric, seconds};
  }
  refuse(phrase("its kind of upkeep is unknown"));
}

AnswerMessage answerIn(const Json& message) {
  AnswerMessage answer{whole(field(message, "query"), "query")};
  if (const auto error = message.find("error"); error != message.end() && !error->is_null()) {
    answer.error = error->is_string() && !error->get<std::string>().empty() ? error->get<std::string>() : "?";
    return answer;
  }
  answer.start = moment(field(message, "start"), "start");
  answer.end = moment(field(message, "end"), "end");
  answer.digest = {whole(field(message, "rows"), "rows"), optionalNumbers(message, "sums"),
                   optionalNumbers(message, "weighted_sums"), optionalNumbers(message, "rises")};
  const std::span<const Json> none;
  for (const Json& row : message.contains("result") ? list(message["result"], "result") : none) {
    std::ranges::transform(list(row, "result", 4), answer.result.emplace_back().begin(),
                           [](const Json& value) { return whole(value, "result"); });
  }
  return answer;
}

}  // namespace

std::string queryMessage(uint64_t number, const DueQuery& query, Wanted wanted) {
  return jsonText({{"type", "query"},
                   {"query", number},
                   {"name", query.name},
                   {"time", query.time},
                   {"since", query.since},
                   {"wants", std::array{"rows", "sums", "result"}.at(static_cast<size_t>(wanted))}});
}

OutputMessage parseOutput(const std::string& text) {
  const Json message = Json::parse(text, nullptr, false);
  if (!message.is_object()) refuse(phrase("'{}' is no JSON object", excerpt(text)));
  if (field(message, "type") == "commit") return commitIn(message);
  if (field(message, "type") == "answer") return answerIn(message);
  if (field(message, "type") == "capture") return captureIn(message);
  if (field(message, "type") == "upkeep") return upkeepIn(message);
  refuse(phrase("its type is none of commit, answer, capture and upkeep"));
}

LineorderState stateIn(const AnswerMessage& answer) {
  if (answer.result.size() != answer.digest.rows) refuse(phrase("it lacks '{}'", "result"));
  LineorderState state;
  for (const auto& [bucket, rows, keys, checksum] : answer.result) {
    if (bucket >= LineorderState::kBuckets) refuse(phrase("there is no bucket {}", bucket));
    state.buckets.at(bucket) = {rows, keys, checksum};
  }
  return state;
}

}  // namespace limno
