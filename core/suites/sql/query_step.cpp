#include "suites/sql/query_step.h"

#include "measure/geometric_mean.h"
#include "suites/hosting/attempt.h"
#include "text/strings.h"

namespace limno {

QueryStep::QueryStep(const SqlStage& stage) : stage_(stage) {
  for (const SqlQuery& query : stage.queries)
    dockets_.emplace_back(query.expected, stage.context.plan.sql.tolerance, stage.recorder);
}

// Each round asks all the queries, so that no repetition finds the caches as its twin left them.
void QueryStep::measure(const Setup& setup, HostedSql& hosted) {
  asked_.push_back(setup);
  // One that timed out or failed would only do so again.
  std::vector<bool> answers(dockets_.size(), true);
  for (const Round round : roundsOf(stage_.context.plan)) {
    for (size_t query = 0; query < answers.size(); ++query) {
      stage_.announce(setup, stage_.queries[query].name);
      answers[query] = answers[query] && ask(setup, hosted, query, round);
    }
  }
  addPeakMemory(timeSample(setup, stage_.scale, kQueryStep), stage_.recorder,
                [&] { return hosted.peakMemory(); });
}

bool QueryStep::ask(const Setup& setup, HostedSql& hosted, size_t query, Round round) {
  const SqlQuery::Text* text = stage_.queries[query].textFor(setup.engine);
  Sample sample = inRound(timeSample(setup, stage_.scale, kQueryStep, stage_.queries[query].name), round);
  sample.queryNumber = 1;
  SqlAnswer answer{};
  const bool answered = attempt(sample, stage_.recorder, [&] {
    if (text == nullptr)
      throw HostFailure(Status::Unsupported, phrase("the query has no file for {}", setup.engine));
    sample.query = text->file;
    Timed<SqlAnswer> timed = hosted.query(text->sql, stage_.context.plan.timeout);
    sample.value = timed.seconds;
    answer = std::move(timed.result);
  });
  if (answered) {
    sample.facts = {{"batch", answer.batch}, {"rows", static_cast<double>(answer.rows.rows.size())}};
    dockets_[query].addAnswered(sample, setup, text->sql, std::move(answer.rows));
    return true;
  }
  dockets_[query].addUnanswered(sample);
  // It won't be tried again, and the measured figures must not look whole without it.
  if (round.phase == Phase::Warmup) dockets_[query].addUnanswered(inRound(sample, {Phase::Measured, 1}));
  return false;
}

void QueryStep::sumUp() {
  for (const Setup& setup : asked_) {
    for (const Round round : roundsOf(stage_.context.plan)) sumUp(setup, round);
  }
  if (const std::string names = namesWhere(&SqlReferee::hasOnlyEmptyAnswers); !names.empty())
    stage_.recorder.warn(
        phrase("these queries found no rows, so their times and checks say little: {}", names));
  if (const std::string names = namesWhere(&SqlReferee::hasLooseTies); !names.empty())
    stage_.recorder.warn(
        phrase("the answers differ in rows that are tied at the LIMIT, so only the ORDER BY keys of those "
               "were checked: {}",
               names));
}

std::string QueryStep::namesWhere(bool (SqlReferee::*holds)() const) const {
  std::vector<std::string> names;
  for (size_t query = 0; query < dockets_.size(); ++query) {
    if ((dockets_[query].referee().*holds)()) names.push_back(stage_.queries[query].name);
  }
  return joined(names, ", ");
}

void QueryStep::sumUp(const Setup& setup, Round round) {
  std::vector<Sample> parts;
  std::vector<double> times;
  for (const Docket& docket : dockets_) {
    const Sample* part = docket.find(setup.name, round.phase, round.repetition);
    if (part == nullptr) return;  // an earlier round tells of its failure
    parts.push_back(*part);
    times.push_back(part->value.value_or(1));
  }
  const Sample total = totalOf(inRound(timeSample(setup, stage_.scale, kQueryStep), round), parts);
  stage_.recorder.add(total);
  stage_.recorder.add(withFigure(total, kGeometricMean, "s",
                                 total.value ? std::optional(geometricMean(times)) : std::nullopt));
}

}  // namespace limno
