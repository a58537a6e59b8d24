#include "suites/sql/query_step.h"

#include <algorithm>
#include <cmath>

#include "harness/hosting/attempt.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_options.h"
#include "harness/samples/trial_statistics.h"
#include "suites/sql/metrics.h"
#include "suites/sql/profile_step.h"
#include "suites/sql/query_names.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {

namespace {

AskedQuery askedOf(const Setup& setup, const SqlQuery& query, double scale) {
  const SqlQuery::Text& text = *query.sentTo(setup.name);
  std::string script;
  for (const SessionStatement& setting : text.settings) script += setting.sql + ";\n";
  return {setup.name, scale, query.name, Secrets(setup).hiddenIn(script + text.sql)};
}

}  // namespace

Validator validatorFor(const SqlQuery& query, const Plan& plan, const std::vector<StagedTable>& tables) {
  // Any of a query's texts may bring in rounding.
  std::string texts;
  for (const auto& [dialect, text] : query.texts) texts += text.sql + '\n';
  const bool hasNegatives = tables.empty() || std::ranges::any_of(tables, &StagedTable::mayHaveNegatives);
  return {query.expected, Tolerance::forQuery(texts, plan.config<SqlConfig>().tolerance, hasNegatives)};
}

QueryStep::QueryStep(const SqlStage& stage) : stage_(stage) {
  for (const SqlQuery& query : stage.queries)
    logs_.emplace_back(validatorFor(query, stage.context.plan, stage.tables), stage.recorder);
}

void QueryStep::setLargestTable(uint64_t rows) {
  for (AnswerLog& log : logs_) log.validator().setLargestTable(rows);
}

// Each round asks all the queries, so that a query does not find the caches as its last repetition left them.
void QueryStep::measure(SqlHost& host, bool hasLoaded) {
  const Setup& setup = host.setup();
  trials_.emplace_back(setup, stage_.trial);
  coldPeak_.reset();
  for (const SqlQuery& query : stage_.queries) {
    if (stage_.trial.number == 1 && query.draw == 1 && query.sentTo(setup.name) != nullptr)
      stage_.recorder.addQuery(askedOf(setup, query, stage_.scale));
  }
  const bool takesProfiles = stage_.trial.number == 1 && wantsProfiles(stage_, host);
  for (const Round round : stage_.isCold() ? stage_.trial.measured : stage_.trial.rounds()) {
    for (size_t query = 0; query < logs_.size(); ++query) {
      stage_.announce(setup, stage_.queries[query].name);
      // A query that timed out or failed is not asked again, as it would only do the same.
      if (unanswered_.contains({setup.name, query})) continue;
      if (const Status status = ask(host, query, round); status != Status::Ok)
        unanswered_[{setup.name, query}] = status;
    }
  }
  if (hasLoaded && (host.isRunning() || stage_.trial.number == 1))
    addPeakMemory(setup, inRound(timeSample(setup, stage_.scale, kQueryStep), stage_.trial.measured.front()),
                  stage_.recorder, [&] { return stage_.isCold() ? coldPeak_ : host.peakMemory(); });
  // These come last, so that they neither warm a cache for the measured rounds nor add to their memory.
  if (stage_.context.plan.config<SqlConfig>().hasConcurrency()) measureConcurrency(host);
  collectEvidence(host);
  concurrency_.revise();
  if (takesProfiles) takeProfiles(host);
}

// With fewer queries, a set-up would have another workload than the rest.
void QueryStep::measureConcurrency(SqlHost& host) {
  const std::string& setup = host.setup().name;
  const auto failure = unanswered_.lower_bound({setup, 0});
  if (failure == unanswered_.end() || failure->first.first != setup) return concurrency_.measure(host);
  stage_.recorder.warn(phrase("{} is measured with one client only: {}", setup,
                              phrase("it has not answered {}", stage_.queries[failure->first.second].name)));
}

void QueryStep::takeProfiles(SqlHost& host) {
  const std::string& setup = host.setup().name;
  for (size_t place = 0; place < logs_.size(); ++place) {
    const SqlQuery& query = stage_.queries[place];
    const auto failure = unanswered_.find({setup, place});
    const bool hasAnswered = failure == unanswered_.end();
    if (query.draw > 1 || (!hasAnswered && failure->second != Status::Timeout)) continue;
    if (const std::optional<double> bytes = bytesScannedIn(takeProfile(stage_, host, query, hasAnswered)))
      scanned_[{setup, query.name}] = *bytes;
  }
}

void QueryStep::collectEvidence(SqlHost& host) {
  const Setup& setup = host.setup();
  const Plan& plan = stage_.context.plan;
  stage_.announce(setup, phrase("checking the answers"));
  const SqlQuery::Text* text = nullptr;
  EvidenceCollector collector([&](const std::string& sql) {
    try {
      ResultSet rows;
      host.withSettingsOf(*text, stage_.recorder, [&] { rows = host.query(sql, plan.timeout); });
      return rows;
    } catch (const HostFailure& failure) {
      throw NoEvidence(phrase("asked for more rows, {} fails: {}", setup.name,
                              shortened(singleLine(failure.what()), 200)));
    }
  });
  const size_t setups = sweptSetups(plan).size();
  const auto inThisTurn = static_cast<size_t>(std::ranges::count(
      trials_, stage_.trial.number, [](const auto& trial) { return trial.second.number; }));
  const bool othersWillFollow = setups > 1 && (!stage_.trial.isLast || inThisTurn < setups);
  for (size_t query = 0; query < logs_.size(); ++query) {
    text = stage_.queries[query].sentTo(setup.name);
    if (text != nullptr) logs_[query].collectEvidence(setup.name, collector, othersWillFollow);
  }
}

Status QueryStep::ask(SqlHost& host, size_t query, Round round) {
  const Setup& setup = host.setup();
  const SqlQuery::Text* text = stage_.queries[query].sentTo(setup.name);
  Sample sample = inRound(timeSample(setup, stage_.scale, kQueryStep, stage_.queries[query].name), round);
  sample.queryNumber = stage_.queries[query].draw;
  SavedAnswer answer;
  QueryCost cost;
  const bool answered = attempt(sample, stage_.recorder, [&] {
    if (text == nullptr)
      throw HostFailure(Status::Unsupported, phrase("the query has no file for {}", setup.engine));
    const std::string& values = stage_.queries[query].values;
    sample.query = values.empty() ? text->file : fmt::format("{} with {}", text->file, excerpt(values));
    if (stage_.isCold()) host.startCold(stage_.tables);
    host.withSettingsOf(*text, stage_.recorder, [&] {
      std::tie(cost, answer) = host.measure(text->sql, stage_.context.plan.timeout, !stage_.isCold());
    });
    if (stage_.isCold()) coldPeak_ = std::max(coldPeak_, host.peakMemory());
    sample.value = cost.seconds;
    sample.facts = {{"batch", cost.calls}, {"rows", static_cast<double>(answer.rows)}};
  });
  if (answered) {
    sample.facts.merge(answer.fingerprint);
    const auto& weights = stage_.context.plan.config<SqlConfig>().weights;
    // A query's draws share its weight.
    if (const int draws = stage_.queries[query].draws; weights.contains(sample.group) || draws > 1)
      sample.facts[kWeightFact] =
          (weights.contains(sample.group) ? parseReal(weights.at(sample.group)).value_or(1) : 1) / draws;
    logs_[query].addAnswered(sample, setup, text->sql, answer.digest, [&] { return answer.readRows(); });
    // This has no query's number, so that it is not counted as another answer.
    const Sample cpu = inRound(timeSample(setup, stage_.scale, kQueryStep, sample.group), round);
    if (cost.cpuSeconds) logs_[query].addAlongside(withFigure(cpu, kCpuTime, cost.cpuSeconds));
    return Status::Ok;
  }
  if (sample.status == Status::Failed && text != nullptr && !hasExistingTables(setup))
    sample.detail = withReasonsForText(sample.detail, *text, stage_.tables);
  logs_[query].addUnanswered(sample);
  // A failed warm-up is not retried. Without a measured failure, the figures would look complete.
  if (round.phase == Phase::Warmup)
    logs_[query].addUnanswered(inRound(sample, stage_.trial.measured.front()));
  return sample.status;
}

void QueryStep::recordDifferences() {
  for (const auto& [setup, trial] : trials_) {
    for (size_t place = 0; trial.number == 1 && place < logs_.size(); ++place) {
      const SqlQuery& query = stage_.queries[place];
      if (query.sentTo(setup.name) == nullptr) continue;
      AskedQuery asked = askedOf(setup, query, stage_.scale);
      if (!logs_[place].validator().addDifference(asked)) continue;
      // The missing rows are another set-up's, and may show its secrets.
      for (const Setup& any : stage_.context.plan.setups)
        asked.forEachText([secrets = Secrets(any)](std::string& text) { text = secrets.hiddenIn(text); });
      stage_.recorder.addQuery(asked);
    }
  }
}

void QueryStep::sumUp() {
  for (const auto& [setup, trial] : trials_) {
    for (const Round round : trial.rounds()) sumUp(setup, round);
  }
  recordCosts(stage_, scanned_);
  recordDifferences();
  std::vector<std::string> empty;
  for (size_t query = 0; query < logs_.size(); ++query) {
    const std::string& name = stage_.queries[query].name;
    if (logs_[query].validator().hasOnlyEmptyAnswers() && std::ranges::count(empty, name) == 0)
      empty.push_back(name);
    if (const std::string why = logs_[query].validator().whyUndecided(); !why.empty())
      stage_.recorder.warn(phrase("the answers to {} differ, and can't be checked: {}", name, why));
  }
  if (!empty.empty())
    stage_.recorder.warn(
        phrase("these queries found no rows, so their times and checks say little: {}", joined(empty, ", ")));
}

void QueryStep::sumUp(const Setup& setup, Round round) {
  std::vector<Sample> parts;
  TrialFigures times;
  for (size_t query = 0; query < logs_.size(); ++query) {
    const Sample* part = logs_[query].find(setup.name, round.phase, round.repetition);
    if (part == nullptr) return;  // an earlier round tells of its failure
    times.add(withFigure(Sample{.group = part->group, .queryNumber = part->queryNumber, .facts = part->facts},
                         "time", part->value));
    // A query with parameters counts once, with the mean of its draws.
    if (std::optional<double>& seconds = parts.emplace_back(*part).value)
      *seconds /= stage_.queries[query].draws;
  }
  const Sample total = totalOf(inRound(timeSample(setup, stage_.scale, kQueryStep), round), parts);
  stage_.recorder.add(total);
  stage_.recorder.add(
      withFigure(total, kGeometricMean,
                 total.value ? std::optional(std::exp(meanOf(times.logs()).mean)) : std::nullopt));
}

}  // namespace limno
