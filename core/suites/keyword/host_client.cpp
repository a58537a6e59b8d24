#include "suites/keyword/host_client.h"

#include "base/units.h"
#include "engines/answer_rows.h"
#include "engines/engine.h"
#include "suites/keyword/host.h"
#include "suites/keyword/host_messages.h"
#include "text/strings.h"
#include "workspace/dataset_json.h"

namespace limno {
namespace {

std::vector<std::string> withThreads(std::vector<std::string> command, const Setup& setup) {
  command.insert(command.end(), {"--threads", std::to_string(setup.threads.value_or(0))});
  return command;
}

}  // namespace

template <class Read>
auto HostClient::ask(Json request, double timeout, const Read& read) {
  // The child's own clock decides; this only allows for the reply's way, and for an engine that it must stop.
  const double grace = inProcess_ ? 0.5 : kSecondsToLeave;
  request["timeout"] = timeout;
  sound_ = false;
  child_.writeLine(jsonText(request));
  std::optional<std::string> line;
  try {
    line = child_.readLine(context_.job.withDeadline(timeout + grace));
  } catch (const DeadlinePassed&) {
    throw timedOut(timeout);
  }
  if (!line) throw HostFailure(Status::Failed, secrets_.hiddenIn(child_.describeEnd()));
  try {
    const Json reply = Json::parse(*line);
    const std::string failure = reply.value("failure", "");
    // A query's error leaves the data as it was.
    sound_ = failure.empty() || (failure == "refused" && request.at("op") == "query");
    if (failure == "timeout") throw timedOut(request.value("query_timeout", timeout), reply.at("message"));
    if (!failure.empty())
      throw HostFailure(Status::Failed, shortened(secrets_.hiddenIn(reply.at("message")), 2500));
    return read(reply);
  } catch (const Json::exception&) {
    sound_ = false;
    throw HostFailure(Status::Failed,
                      phrase("the engine's reply can't be read: '{}'", excerpt(secrets_.hiddenIn(*line))));
  }
}

HostClient::HostClient(const SuiteContext& context, const Setup& setup)
    : context_(context),
      inProcess_(engineOf(setup).isInProcess()),
      secrets_(setup),
      folder_(joinPath(context.scratchFolder, "engine")),
      child_(withThreads(context.hostCommand, setup)) {
  makeFolders(folder_.path());
  try {
    facts_ = ask({{"op", "start"}, {"setup", setupToJson(runnableSetup(setup))}, {"folder", folder_.path()}},
                 loadTimeoutOf(context.plan), [&](const Json& reply) {
                   return EngineFacts{secrets_.hiddenIn(reply.at("version")), reply.at("storage"),
                                      reply.at("tasks")};
                 });
  } catch (...) {
    leave();
    throw;
  }
}

HostClient::~HostClient() {
  leave();
}

// An engine in process leaves nothing behind when it is killed, which makes Cancel instant.
void HostClient::leave() {
  if (!inProcess_) child_.waitForEnd(kSecondsToLeave);
}

HostFailure HostClient::timedOut(double timeout, const std::string& lastWords) const {
  const std::string message = phrase("no answer within {}", formatSeconds(timeout));
  return {Status::Timeout,
          lastWords.empty() ? message
                            : phrase("{}; its last error output: {}", message, secrets_.hiddenIn(lastWords))};
}

Timed<std::string> HostClient::import(const GraphSource& source) {
  // The runner has read the same files to their end.
  return ask(
      {{"op", "import"}, {"files", importOptionsToJson(source.files)}, {"dataset", source.datasetFile}},
      kLongestTimeout,
      [](const Json& reply) { return Timed<std::string>{reply.at("seconds"), reply.at("fingerprint")}; });
}

Timed<IndexReport> HostClient::index(const std::string& tablesFolder, int radius) {
  const bool forRank = std::ranges::count(context_.plan.tasks, taskName(Task::Rank)) > 0;
  return ask({{"op", "index"}, {"tables", tablesFolder}, {"radius", radius}, {"for_rank", forRank}},
             loadTimeoutOf(context_.plan), [](const Json& reply) {
               return Timed<IndexReport>{reply.at("seconds"),
                                         {optionalFromJson<uint64_t>(reply.at("bytes")),
                                          reply.at("regions_hash"), reply.at("facts")}};
             });
}

Timed<Answered> HostClient::answer(const TaskRequest& request) {
  constexpr double kTimeForABatch = 0.05;
  const double timeout = context_.plan.timeout;
  return ask({{"op", "query"}, {"request", requestToJson(request)}, {"query_timeout", timeout}},
             timeout + kTimeForABatch, [&](const Json& reply) {
               if (reply.at("seconds") > timeout) throw timedOut(timeout);
               return Timed<Answered>{
                   reply.at("seconds"),
                   {answerFromJsonRows(request.task, reply.at("rows")), reply.at("facts")}};
             });
}

Timed<LoadResult> HostClient::underLoad(const std::vector<TaskRequest>& requests, size_t clients) {
  const Plan& plan = context_.plan;
  Json list = Json::array();
  for (const TaskRequest& request : requests) list.push_back(requestToJson(request));
  // The child times each query. This is for connecting, and then the last round at its slowest.
  const double timeout =
      loadTimeoutOf(plan) + plan.duration + plan.timeout * static_cast<double>(requests.size() + 2);
  return ask({{"op", "load"},
              {"requests", list},
              {"clients", clients},
              {"seconds", plan.duration},
              {"query_timeout", plan.timeout}},
             timeout, [&](const Json& reply) {
               if (reply.at("slowest") > plan.timeout) throw timedOut(plan.timeout);
               Timed<LoadResult> timed{reply.at("seconds"), {reply.at("queries"), reply.at("percentiles")}};
               for (const Json& answer : reply.at("answers"))
                 timed.result.answers.emplace_back(answer.at(0),
                                                   answerFromJsonRows(requests.front().task, answer.at(1)));
               return timed;
             });
}

std::optional<uint64_t> HostClient::peakMemory() {
  return ask({{"op", "memory"}}, loadTimeoutOf(context_.plan),
             [](const Json& reply) { return optionalFromJson<uint64_t>(reply.at("bytes")); });
}

}  // namespace limno
