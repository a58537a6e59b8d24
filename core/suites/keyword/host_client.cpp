#include "suites/keyword/host_client.h"

#include "capabilities/answer_rows.h"
#include "suites/keyword/host_messages.h"
#include "suites/keyword/keys.h"
#include "workspace/dataset_json.h"

namespace limno {

HostClient::HostClient(const SuiteContext& context, const Setup& setup)
    : plan_(context.plan), channel_(context, setup, [this](const Json& reply) {
        facts_ = {reply.at("version"), reply.at("storage"), reply.at("tasks")};
      }) {}

Timed<std::string> HostClient::import(const GraphSource& source) {
  // The import needs no tight timeout, because the runner has already read the same files to their end.
  return channel_.ask(
      {{"op", "import"}, {"files", importOptionsToJson(source.files)}, {"dataset", source.datasetFile}},
      kLongestTimeout,
      [](const Json& reply) { return Timed<std::string>{reply.at("seconds"), reply.at("fingerprint")}; });
}

Timed<IndexReport> HostClient::index(const std::string& tablesFolder, int radius) {
  const bool forRank = std::ranges::count(plan_.config<KeywordConfig>().tasks, taskName(Task::Rank)) > 0;
  return channel_.ask({{"op", "index"}, {"tables", tablesFolder}, {"radius", radius}, {"for_rank", forRank}},
                      channel_.loadTimeout(), [](const Json& reply) {
                        return Timed<IndexReport>{reply.at("seconds"),
                                                  {optionalFromJson<uint64_t>(reply.at("bytes")),
                                                   reply.at("regions_hash"), reply.at("facts")}};
                      });
}

Timed<KeywordAnswer> HostClient::answer(const TaskRequest& request) {
  return channel_.askRecoverably(
      {{"op", "query"}, {"request", requestToJson(request)}}, plan_.timeout, [&](const Json& reply) {
        return Timed<KeywordAnswer>{reply.at("seconds"),
                                    {answerFromJsonRows(request.task, reply.at("rows")), reply.at("facts")}};
      });
}

Timed<ConcurrentResult> HostClient::concurrently(const std::vector<TaskRequest>& requests, size_t clients) {
  Json list = Json::array();
  for (const TaskRequest& request : requests) list.push_back(requestToJson(request));
  // The child times each query. This timeout covers connecting, the duration, and the slowest last round.
  const double timeout = channel_.loadTimeout() + plan_.config<KeywordConfig>().duration +
                         plan_.timeout * static_cast<double>(requests.size() + 2);
  return channel_.ask({{"op", "clients"},
                       {"requests", list},
                       {"clients", clients},
                       {"seconds", plan_.config<KeywordConfig>().duration},
                       {"query_timeout", plan_.timeout}},
                      timeout, [&](const Json& reply) {
                        if (reply.at("slowest") > plan_.timeout) throw channel_.timedOut(plan_.timeout);
                        Timed<ConcurrentResult> timed{reply.at("seconds"),
                                                      {reply.at("queries"), reply.at("percentiles")}};
                        for (const Json& answer : reply.at("answers"))
                          timed.result.answers.emplace_back(
                              answer.at(0), answerFromJsonRows(requests.front().task, answer.at(1)));
                        return timed;
                      });
}

}  // namespace limno
