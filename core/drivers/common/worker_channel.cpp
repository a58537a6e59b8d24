#include "drivers/common/worker_channel.h"

#include <csignal>
#include <utility>

#include "base/clock.h"
#include "base/json.h"
#include "base/phrase.h"
#include "base/units.h"
#include "capabilities/answer_size.h"
#include "harness/engine_error.h"
#include "text/strings.h"

namespace limno {
namespace {

// A worker that reports more than the round trip has most likely used another unit.
double secondsOf(const Json& reported, double roundTrip) {
  // A coarse clock gives 0 for a quick query.
  if (reported.is_null() || reported == 0) return roundTrip;
  constexpr double kClockError = 1e-3;
  if (reported.is_number() && reported > 0 && reported <= roundTrip * 1.01 + kClockError) return reported;
  throw EngineError(phrase("the worker gives {} for 'seconds', but its reply took {}",
                           excerpt(jsonText(reported)), formatSeconds(roundTrip)));
}

}  // namespace

WorkerChannel::WorkerChannel(const std::vector<std::string>& command, const std::string& folder,
                             const std::map<std::string, std::string>& environment)
    : child_(command, {.folder = folder, .longestLine = kMostAnswerBytes, .environment = environment}),
      watchdog_(child_) {}

WorkerChannel::~WorkerChannel() {
  constexpr double kSecondsToTidyUp = 3;
  if (!failure_) child_.waitForEnd(kSecondsToTidyUp);
}

Json WorkerChannel::ask(Json request, const Job& job) {
  return std::move(*exchange(std::move(request), job).content);
}

WorkerChannel::Reply WorkerChannel::exchange(Json request, const Job& job) {
  std::unique_lock lock(mutex_);
  const uint64_t id = ++lastId_;
  awaited_[id];
  lock.unlock();
  request["id"] = id;
  {
    const std::lock_guard writing(writing_);
    child_.writeLine(jsonText(request));
  }
  Reply reply = awaitReply(id, job);
  if (reply.content->value("too_large", Json()) == true) throw AnswerTooLarge();
  const Json error = reply.content->value("error", Json());
  if (error.is_null()) return reply;
  throw EngineError(error.is_string() ? error.get<std::string>() : jsonText(error));
}

NativeAnswer WorkerChannel::askForAnswer(Json request, const Job& job) {
  request.update(
      {{"most_rows", kMostAnswerRows}, {"most_values", kMostAnswerValues}, {"most_bytes", kMostAnswerBytes}});
  Json more{{"op", "more"}, {"sql", Json::array()}};
  if (request.contains("client")) more["client"] = request["client"];
  const double start = steadySeconds();
  const Reply reply = exchange(std::move(request), job);
  Json& first = *reply.content;
  if (const size_t rows = first["rows"].size();
      rows > kMostAnswerRows || rows * first["columns"].size() > kMostAnswerValues)
    throw AnswerTooLarge();
  if (const Json& cpu = first["cpu_seconds"]; cpu.is_number() && cpu >= 0) {
    const std::lock_guard lock(mutex_);
    cpuSeconds_ = cpuSeconds_.value_or(0) + cpu.get<double>();
  }
  const std::vector<std::string> columns = columnsFromJson(first);
  const auto nextRows = [this, more, page = reply.content, width = columns.size()](const Job& converting) {
    while ((*page)["rows"].empty() && (*page)["more"] == true) *page = ask(more, converting);
    return rowsFromJson(std::exchange((*page)["rows"], Json::array()), width);
  };
  const Json& planning = first["planning_seconds"];
  const std::optional<double> planningSeconds =
      planning.is_number() ? std::optional(planning.get<double>()) : std::nullopt;
  return {secondsOf(first["seconds"], reply.arrival - start), columns, nextRows, planningSeconds};
}

Profile WorkerChannel::askForProfile(Json request, const Job& job) {
  const Json reply = ask(std::move(request), job);
  try {
    return {operatorsFromJson(reply.at("operators")), reply.value("raw", "")};
  } catch (const Json::exception& error) {
    throw EngineError(phrase("the worker's profile is not as the protocol has it: {}", error.what()));
  }
}

std::optional<double> WorkerChannel::reportedCpuSeconds() {
  const std::lock_guard lock(mutex_);
  return cpuSeconds_;
}

void WorkerChannel::kill() const {
  ::kill(-child_.id(), SIGKILL);
}

bool WorkerChannel::resume() {
  try {
    if (failure_) std::rethrow_exception(failure_);
  } catch (const std::runtime_error&) {
    return false;
  } catch (const std::exception&) {
    failure_ = nullptr;
    hasReader_ = false;
  }
  return true;
}

// A waiting thread becomes the reader if there is none, so a single client needs no second thread.
WorkerChannel::Reply WorkerChannel::awaitReply(uint64_t id, const Job& job) {
  std::unique_lock lock(mutex_);
  try {
    while (!awaited_.at(id).content) {
      if (failure_) std::rethrow_exception(failure_);
      if (hasReader_) {
        replied_.wait_for(lock, std::chrono::milliseconds(20));
        job.checkpoint();
      } else {
        readOneReply(lock, job);
      }
    }
  } catch (...) {
    if (!lock.owns_lock()) lock.lock();
    if (!failure_) failure_ = std::current_exception();
    replied_.notify_all();
    throw;
  }
  return std::move(awaited_.extract(id).mapped());
}

void WorkerChannel::readOneReply(std::unique_lock<std::mutex>& lock, const Job& job) {
  hasReader_ = true;
  lock.unlock();
  const std::optional<std::string> line = child_.readLine(job);
  const double arrival = steadySeconds();
  if (!line) {
    child_.waitForEnd(0.5);
    throw std::runtime_error(child_.describeEnd());
  }
  // The rest of the line is still unread, so the channel can't go on and this must not be an EngineError.
  if (line->size() > kMostAnswerBytes) throw std::runtime_error(AnswerTooLarge().what());
  auto reply = std::make_shared<Json>(parseShallow(*line));
  lock.lock();
  const bool hasId = reply->is_object() && reply->contains("id") && reply->at("id").is_number_unsigned();
  const auto slot = hasId ? awaited_.find(reply->at("id").get<uint64_t>()) : awaited_.end();
  if (slot == awaited_.end() || slot->second.content) {
    throw std::runtime_error(
        phrase("the worker printed a line that is no JSON object with the id of an open request: '{}'",
               shortened(*line, 2000)));
  }
  slot->second = {std::move(reply), arrival};
  hasReader_ = false;
  replied_.notify_all();
}

}  // namespace limno
