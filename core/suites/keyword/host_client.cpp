#include "suites/keyword/host_client.h"

#include "base/json.h"
#include "text/strings.h"
#include "workspace/dataset_json.h"

namespace limno {
namespace {

std::vector<std::string> withThreads(std::vector<std::string> command, int threads) {
  command.insert(command.end(), {"--threads", std::to_string(threads)});
  return command;
}

}  // namespace

HostClient::HostClient(std::vector<std::string> command, int threads)
    : child_(withThreads(std::move(command), threads)) {}

template <class Read>
auto HostClient::ask(const Json& request, const Job& job, const Read& read) {
  child_.writeLine(jsonText(request));
  const std::optional<std::string> line = child_.readLine(job);
  if (!line) throw HostFailure(child_.describeEnd());
  try {
    const Json reply = Json::parse(*line);
    if (reply.contains("error")) throw HostFailure(reply.at("error").get<std::string>());
    return read(reply);
  } catch (const Json::exception&) {
    throw HostFailure(phrase("the engine's reply can't be read: '{}'", excerpt(*line)));
  }
}

Timed<std::string> HostClient::import(const GraphSource& source, const Job& job) {
  return ask(
      {{"op", "import"}, {"files", importOptionsToJson(source.files)}, {"dataset", source.datasetFile}}, job,
      [](const Json& reply) { return Timed<std::string>{reply.at("seconds"), reply.at("fingerprint")}; });
}

Timed<IndexReport> HostClient::index(const std::string& engine, int radius, const Job& job) {
  return ask({{"op", "index"}, {"engine", engine}, {"radius", radius}}, job, [](const Json& reply) {
    return Timed<IndexReport>{reply.at("seconds"),
                              {reply.at("bytes"), reply.at("regions_hash"), reply.at("facts")}};
  });
}

Timed<TaskAnswer> HostClient::answer(const TaskRequest& request, const Job& job) {
  const RankQuery& query = request.query;
  return ask({{"op", "query"},
              {"task", request.task},
              {"keywords", query.keywords},
              {"top", query.top},
              {"all", query.all}},
             job, [](const Json& reply) {
               Timed<TaskAnswer> timed{reply.at("seconds"), {.facts = reply.at("facts")}};
               for (const Json& row : reply.at("rows"))
                 timed.result.rows.push_back({row.at(0), row.at(1), row.at(2)});
               return timed;
             });
}

uint64_t HostClient::peakMemory(const Job& job) {
  return ask({{"op", "memory"}}, job, [](const Json& reply) { return reply.at("bytes").get<uint64_t>(); });
}

}  // namespace limno
