// KeywordRun measures the import, the index and the keyword tasks at each scale.

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/hash.h"
#include "base/paths.h"
#include "base/units.h"
#include "capabilities/graph_tables.h"
#include "capabilities/keyword_engine.h"
#include "harness/driver.h"
#include "harness/timing/turns.h"
#include "search/ease/index/radius.h"
#include "search/queries/query_file.h"
#include "search/queries/query_generator.h"
#include "suites/keyword/host.h"
#include "suites/keyword/keys.h"
#include "suites/keyword/metrics.h"
#include "suites/keyword/presets.h"
#include "suites/keyword/setup_check.h"
#include "suites/keyword/setup_run.h"
#include "text/strings.h"
#include "workspace/dataset_file.h"
#include "workspace/query_sets.h"

namespace limno {
namespace {

// The runner and the hosts all map this file, so the graph is in memory once. No measurement reads labels.
Graph moveToFile(Graph graph, const std::string& path, const Job& job) {
  graph.labels = makeRows(Buffer<uint64_t>(graph.nodeCount() + size_t{1}), Buffer<char>());
  writeDatasetFile({{.radius = 1}, std::move(graph)}, path, job);
  return readDatasetFile(path, job).graph;
}

class KeywordRun : public SuiteRun {
 public:
  explicit KeywordRun(const SuiteContext& context)
      : context_(context), plan_(context.plan), job_(context.job.quiet()) {
    checkSetups(setups_, plan_.suite);
    context.job.report(phrase("Reading the data"));
    readOwnQueries();
    origin_ = findPlanSource(context);
    warnings_ = origin_.warnings;
    surveyLargestScale();
    // The queries are drawn now, so that an unreadable stop list is refused before the run starts.
    if (scales_.size() > 1) {
      firstGraph_.reset();
      firstGraph_ = origin_.source.upTo(limits_.front()).load(job_).graph;
    }
    queries_ = drawQueries(*firstGraph_, warnings_);
    if (queries_.empty())
      warnings_.push_back(phrase("there are no queries, so only import and index are measured"));
  }

  void describe(RunRecord& record) const override {
    record.data = origin_.name;
    record.scaleName = format_;
    record.conditions = {{"radius", std::to_string(radius_)},
                         {"top", std::to_string(config_.top)},
                         {"all", config_.all ? "true" : "false"}};
  }

  std::vector<std::string> check() override {
    constexpr uint64_t kCheckRecords = 200;
    const KeywordStage stage = origin_.source.importsFiles()
                                   ? stageOf(kCheckRecords, kCheckRecords, {})
                                   : stageOf(scales_.front(), limits_.front(), firstGraph_);
    for (const Setup& setup : setups_) {
      for (std::string& warning : checkSetupRuns(context_, setup, stage))
        warnings_.push_back(std::move(warning));
    }
    return warnings_;
  }

  void measure(Recorder& recorder) override {
    for (const std::string& warning : warnings_) recorder.warn(warning);
    const double allWork = std::accumulate(scales_.begin(), scales_.end(), 0.0);
    double doneWork = 0;
    for (size_t i = 0; i < scales_.size(); ++i) {
      const std::string scaleText = formatNumber(scales_[i]);
      context_.job.report(phrase("Scale {}: preparing", scaleText), doneWork / allWork);
      const KeywordStage stage = makeStage(i, recorder);
      KeywordValidator validator(stage.graph, radius_, checkTimeoutOf(plan_), plan_.seed, job_);
      if (i + 1 == scales_.size()) warnOfEmptyAnswers(stage, validator, recorder);
      std::vector<std::unique_ptr<SetupRun>> runs;
      runs.reserve(setups_.size());
      for (const Setup& setup : setups_)
        runs.push_back(makeSetupRun(context_, setup, stage, validator, recorder));
      takeTurns(plan_, stage.scale, runs.size(), recorder, [&](size_t setup, const Trial& trial) {
        runs[setup]->measure(trial, [&](const std::string& step, double done) {
          context_.job.report(phrase("Scale {}, {}: {}", scaleText, setups_[setup].name, step),
                              (doneWork + done * stage.scale) / allWork);
        });
      });
      if (validator.hasSampled()) {
        recorder.warn(
            phrase("at scale {}, each region of an answer of rank was checked, but only a sample of the "
                   "others was searched for better ones; a longer check_timeout checks more",
                   scaleText));
      }
      doneWork += stage.scale;
    }
  }

 private:
  void warnOfEmptyAnswers(const KeywordStage& stage, KeywordValidator& validator, Recorder& recorder) const {
    constexpr double kNearlyAll = 0.8;
    for (const std::string& name : config_.tasks) {
      // The rank task's expected answers are costly, and an engine that lacks the task never needs them.
      if (parseTask(name) == Task::Rank) continue;
      std::vector<std::string> groups;
      for (const QueryGroup& group : stage.queries) {
        const auto empty = std::ranges::count_if(group.queries, [&](const Query& query) {
          const std::optional<Answer>& answer = validator.prepare(requestFor(plan_, parseTask(name), query));
          return answer && entriesOf(*answer) == 0;
        });
        if (static_cast<double>(empty) >= kNearlyAll * static_cast<double>(group.queries.size()))
          groups.push_back(group.name);
      }
      if (groups.empty()) continue;
      recorder.warn(phrase(
          "the answers of {} are nearly always empty in {}, so those times show only how soon an engine "
          "finds nothing; a sampled group (sampled = [3] under [queries]) has keywords that occur together",
          name, joined(groups, ", ")));
    }
  }

  void readOwnQueries() {
    if (!config_.queries.file.empty()) ownQueries_ = readQueryFile(config_.queries.file);
    if (!config_.queries.set.empty())
      append(queriesOf(loadQuerySet(context_.workspace, config_.queries.set), config_.queries.set),
             ownQueries_);
  }

  // Any fault in the data shows at the largest scale, and the radius costs most there.
  void surveyLargestScale() {
    for (const double scale : plan_.scales) limits_.emplace_back(static_cast<uint64_t>(scale));
    if (limits_.empty()) limits_.emplace_back();
    const Imported largest = origin_.source.upTo(limits_.back()).load(job_);
    format_ = largest.format;
    firstGraph_ = largest.graph;
    for (const Warning& warning : largest.warnings) warnings_.push_back(warning.text());

    for (const std::optional<uint64_t> limit : limits_) {
      scales_.push_back(static_cast<double>(std::min(largest.records, limit.value_or(largest.records))));
      if (limit && *limit < largest.records) continue;
      if (limits_.back() > largest.records) {
        warnings_.push_back(
            phrase("the data ends at {} records, so that is the last scale", formatCount(largest.records)));
      }
      break;
    }
    if (largest.records == 0) throw InputError(phrase("the data has no records that a scale could count"));

    const RadiusChoice choice =
        chooseRadius(largest.graph, largest.radius, {config_.radius, config_.forceRadius}, job_);
    radius_ = choice.radius;
    if (!choice.note.empty()) warnings_.push_back(choice.note);
    if (std::string unknown = warnOfUnknownKeywords(ownQueries_, largest.graph); !unknown.empty())
      warnings_.push_back(std::move(unknown));
  }

  QuerySet drawQueries(const Graph& graph, std::vector<std::string>& warnings) const {
    GeneratedQueries generated = generateQueries(graph, config_.queries.config, radius_, plan_.seed, job_);
    warnings.insert(warnings.end(), generated.warnings.begin(), generated.warnings.end());
    append(ownQueries_, generated.set);
    return generated.set;
  }

  static void append(const QuerySet& more, QuerySet& set) {
    for (const QueryGroup& group : more) {
      for (const Query& query : group.queries) addQuery(set, group.name, query);
    }
  }

  // Reads the graph from the source unless `graph` is given.
  KeywordStage stageOf(double scale, std::optional<uint64_t> limit, std::optional<Graph> graph) const {
    const GraphSource source = origin_.source.upTo(limit);
    KeywordStage stage{scale, source, graph ? std::move(*graph) : source.load(job_).graph, radius_, queries_};
    if (std::ranges::any_of(setups_, [](const Setup& setup) { return driverOf(setup).readsTables; })) {
      stage.tablesFolder = joinPath(context_.scratchFolder, "tables");
      writeGraphTables(stage.graph, stage.tablesFolder, job_);
    }
    if (!std::ranges::all_of(setups_, [](const Setup& setup) { return driverOf(setup).readsTables; })) {
      stage.graphFile = joinPath(context_.scratchFolder, "graph");
      stage.graph = moveToFile(std::move(stage.graph), stage.graphFile, job_);
    }
    return stage;
  }

  KeywordStage makeStage(size_t index, Recorder& recorder) {
    KeywordStage stage = stageOf(scales_[index], limits_[index], std::exchange(firstGraph_, {}));
    if (config_.queries.drawAtEachScale && index > 0) {
      std::vector<std::string> warnings;
      stage.queries = drawQueries(stage.graph, warnings);
      for (const std::string& warning : warnings) recorder.warn(warning);
    }
    const std::string scale = exactNumber(stage.scale);
    Properties conditions{{"data at " + scale, fingerprint(stage.graph)}};
    for (const QueryGroup& group : stage.queries) {
      conditions[fmt::format("queries {} at {}", group.name, scale)] =
          hashText(hashBytes(queryFileText({group})));
    }
    recorder.addConditions(conditions);
    return stage;
  }

  const SuiteContext& context_;
  const Plan& plan_;
  const KeywordConfig& config_ = plan_.config<KeywordConfig>();
  Job job_;
  std::vector<Setup> setups_ = sweptSetups(plan_);
  PlanSource origin_;
  std::string format_;
  std::vector<std::optional<uint64_t>> limits_;  // as the plan asks
  std::vector<double> scales_;                   // as far as the data goes
  int radius_ = 0;
  QuerySet ownQueries_;
  QuerySet queries_;                 // of the smallest scale
  std::optional<Graph> firstGraph_;  // of the smallest scale, until its stage takes it
  std::vector<std::string> warnings_;
};

}  // namespace

Suite keywordSuite() {
  return {
      .name = kKeywordSuite,
      .title = [] { return phrase("Keyword search"); },
      .capability = KeywordEngine::kCapability,
      .whyLacking = [](const std::string& engine) { return phrase("{} serves nothing but streams", engine); },
      .refusedSetupKeys = {"schema", "database", "buckets"},
      .keys = keywordKeys,
      .applyPreset = applyKeywordPreset,
      .glossary = keywordGlossary(),
      .prepare = makeRun<KeywordRun>,
      .hostService = KeywordHost::service};
}

}  // namespace limno
