#include "base/atomic_file.h"
#include "base/json.h"
#include "base/receipts.h"
#include "base/units.h"
#include "cli/answer_text.h"
#include "cli/commands.h"
#include "harness/timing/timing.h"
#include "search/queries/query_file.h"
#include "search/queries/query_generator.h"
#include "suites/keyword/loaded_engine.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "workspace/datasets.h"

namespace limno {

Exit queriesCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const bool shareInRange = arguments.config.poolShare > 0 && arguments.config.poolShare <= 1;
  if (!shareInRange) throw InputError("--pool-share must be above 0 and at most 1");
  constexpr const char* kQueryFile = "query file";
  if (!arguments.out.empty()) call.outputGuard().checkByReceipt(arguments.out, kQueryFile);
  const auto [info, graph] = openDataset(call.workspace(), arguments.name, call.job);
  const int radius = chooseRadius(graph, info.radius, arguments.radius, call.job).radius;
  const auto [set, warnings] = generateQueries(graph, arguments.config, radius, arguments.seed, call.job);
  for (const std::string& warning : warnings) call.console.warn(warning);
  if (!arguments.out.empty()) {
    writeFileAtomically(arguments.out, queryFileText(set));
    addReceipt(arguments.out, kQueryFile);
  }

  if (arguments.json) {
    Json groups = Json::array();
    for (const QueryGroup& group : set) groups.push_back({{"name", group.name}, {"queries", group.queries}});
    call.console.printJson(
        {{"groups", groups}, {"seed", arguments.seed}, {"radius", radius}, {"warnings", warnings}});
  } else {
    call.console.print(arguments.out.empty() ? queryFileText(set) : fmt::format("Wrote {}\n", arguments.out));
  }
  return Exit::Done;
}

Exit searchCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Task task = parseTask(arguments.task);
  const bool needsIndex = !driverOf(readySetup(arguments.engine)).readsTables;
  std::string text = joined(arguments.words, " ");
  repairUtf8(text);
  const RankQuery query{parseQuery(text), arguments.top, arguments.all};

  const IndexedDataset dataset =
      needsIndex ? openForSearch(call.workspace(), arguments.name, call.job)
                 : IndexedDataset{openDataset(call.workspace(), arguments.name, call.job), {}};
  const Graph& graph = dataset.graph;
  // The dataset's own radius was found affordable at its import.
  int radius = dataset.info.radius;
  if (arguments.radius.radius.value_or(radius) != radius)
    radius = chooseRadius(graph, radius, arguments.radius, call.job).radius;
  std::vector<std::string> warnings;
  if (std::string unknown = warnOfUnknownKeywords({{"", {query.keywords}}}, graph); !unknown.empty()) {
    call.console.warn(warnings.emplace_back(std::move(unknown)));
  }
  LoadedEngine engine(arguments.engine, dataset, radius, {task}, call.job);
  call.job.report("Searching");
  Answer answer;
  const double seconds = timeOnce([&] { answer = engine.answer({task, query}, call.job); });

  if (arguments.json) {
    Json json{{"task", arguments.task},
              {"engine", arguments.engine},
              {"keywords", query.keywords},
              {"radius", radius},
              {"warnings", warnings}};
    json.update(answerJson(graph, answer));
    call.console.printJson(json);
    return Exit::Done;
  }
  call.console.print(answerText(graph, {task, query}, radius, answer));
  call.console.note(fmt::format("searched for '{}' at radius {} in {}", queryText(query.keywords), radius,
                                formatSeconds(seconds)));
  return Exit::Done;
}

}  // namespace limno
