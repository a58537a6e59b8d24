#include "base/atomic_file.h"
#include "base/json.h"
#include "base/units.h"
#include "cli/answer_text.h"
#include "cli/commands.h"
#include "engines/engine.h"
#include "measure/timing.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "workload/query_file.h"
#include "workload/query_generator.h"
#include "workspace/datasets.h"

namespace limno {
namespace {

constexpr size_t kMostNodesShown = 15;

Json answersJson(const Graph& graph, const std::vector<RankedAnswer>& answers) {
  Json rows = Json::array();
  for (const RankedAnswer& answer : answers) {
    rows.push_back({{"center", answer.center},
                    {"score", answer.score},
                    {"label", graph.label(answer.center)},
                    {"nodes", answer.nodes}});
  }
  return rows;
}

std::string whyNoAnswers(const RankQuery& query, int radius) {
  if (query.keywords.size() == 1) return "No answers.\n";
  return fmt::format("No answers: no region of radius {} holds {} the keywords.\n", radius,
                     query.all ? "all of" : "two of");
}

}  // namespace

Exit queriesCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const bool shareInRange = arguments.recipe.poolShare > 0 && arguments.recipe.poolShare <= 1;
  if (!shareInRange) throw InputError("--pool-share must be above 0 and at most 1");
  const auto [info, graph] = openDataset(call.workspace(), arguments.name, call.job);
  const int radius = chooseRadius(graph, info.radius, arguments.radius, call.job).radius;
  const auto [set, warnings] = generateQueries(graph, arguments.recipe, radius, arguments.seed, call.job);
  for (const std::string& warning : warnings) call.console.warn(warning);
  if (!arguments.out.empty()) writeFileAtomically(arguments.out, queryFileText(set));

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
  checkTaskName(arguments.task);
  const std::unique_ptr<KeywordEngine> engine = findEngine(arguments.engine).makeKeywordEngine();
  std::string text = joined(arguments.words, " ");
  repairUtf8(text);
  const RankQuery query{parseQuery(text), arguments.top, arguments.all};

  const auto [info, graph] = openDataset(call.workspace(), arguments.name, call.job);
  const int radius = chooseRadius(graph, info.radius, arguments.radius, call.job).radius;
  std::vector<std::string> warnings;
  if (std::string unknown = warnOfUnknownKeywords({{"", {query.keywords}}}, graph); !unknown.empty()) {
    call.console.warn(warnings.emplace_back(std::move(unknown)));
  }
  engine->load(graph, radius, call.job);
  call.job.report("Searching");
  TaskAnswer answer;
  const double seconds = timeOnce([&] { answer = engine->answer({arguments.task, query}, call.job); });

  if (arguments.json) {
    call.console.printJson({{"task", arguments.task},
                            {"engine", arguments.engine},
                            {"keywords", query.keywords},
                            {"radius", radius},
                            {"warnings", warnings},
                            {"answers", answersJson(graph, answer.rows)}});
    return Exit::Done;
  }
  if (answer.rows.empty()) call.console.print(whyNoAnswers(query, radius));
  for (size_t i = 0; i < answer.rows.size(); ++i) {
    call.console.print(answerText(i + 1, viewAnswer(graph, answer.rows[i], query.keywords, kMostNodesShown)));
  }
  call.console.note(fmt::format("searched for '{}' at radius {} in {}", queryText(query.keywords), radius,
                                formatSeconds(seconds)));
  return Exit::Done;
}

}  // namespace limno
