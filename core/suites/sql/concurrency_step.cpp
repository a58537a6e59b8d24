#include "suites/sql/concurrency_step.h"

#include "base/random.h"
#include "base/units.h"
#include "harness/hosting/attempt.h"
#include "report/concurrency_table.h"
#include "suites/sql/metrics.h"

namespace limno {

void ConcurrencyStep::measure(SqlHost& host) {
  constexpr size_t kUsualConnections = 16;
  const auto& config = stage_.context.plan.config<SqlConfig>();
  ClientRound request{.duration = config.duration, .timeout = stage_.context.plan.timeout};
  for (const SqlQuery& query : stage_.queries) {
    if (query.draw == 1) request.mix.emplace_back();
    request.mix.back().push_back(request.texts.size());
    request.texts.push_back(query.sentTo(host.setup().name)->sql);
  }
  for (const size_t clients : config.clients) {
    request.clients = clients;
    measureLevel(host, request);
  }
  request.clients = config.clients.empty() ? kUsualConnections : config.clients.back();
  for (const double rate : config.rates) {
    request.rate = rate;
    measureLevel(host, request);
  }
}

// The queries that were asked one at a time have warmed the engine up.
void ConcurrencyStep::measureLevel(SqlHost& host, ClientRound request) {
  const Setup& setup = host.setup();
  const double x = request.rate.value_or(static_cast<double>(request.clients));
  Sample step = withFigure(timeSample(setup, stage_.scale, request.rate ? kArrivalsStep : kClientsStep),
                           kThroughput, {});
  step.xName = request.rate ? "rate" : "clients";
  step.x = x;
  if (request.rate) step.facts[kClientsFact] = static_cast<double>(request.clients);
  for (const Round round : stage_.trial.measured) {
    stage_.announce(setup, request.rate ? phrase("{} queries a second", formatNumber(x))
                                        : phrase("clients: {}", request.clients));
    if (failed_.contains({setup.name, step.step, x})) continue;
    Sample sample = inRound(step, round);
    ClientResults results;
    if (attempt(sample, stage_.recorder, [&] { results = ask(host, request, round); })) {
      record(sample, setup, request, std::move(results));
      continue;
    }
    if (sample.status == Status::Unsupported)
      stage_.recorder.warn(phrase("{} is measured with one client only: {}", setup.name, sample.detail));
    failed_.emplace(setup.name, step.step, x);
    stage_.recorder.add(sample);
  }
}

ClientResults ConcurrencyStep::ask(SqlHost& host, ClientRound request, Round round) const {
  // All set-ups get the same orders in the same round.
  request.seed =
      Random(stage_.context.plan.seed, fmt::format("clients in round {}", round.repetition)).next();
  for (const AnswerLog& log : logs_)
    std::ranges::copy(log.knownDigests(), std::inserter(request.knownDigests, request.knownDigests.end()));
  // The host times each query. This covers connecting, the duration, and the slowest last pass.
  const double lastPass = static_cast<double>(request.mix.size() + 2) *
                          (request.timeout + (request.rate ? 1 / *request.rate : 0));
  ClientResults results = host.call<&askConcurrently>(
      {host.forLoading().timeout + request.duration + lastPass, request.timeout}, {request});
  if (results.fellBehind || (request.rate && results.slowest > request.timeout))
    throw HostFailure(Status::Timeout,
                      phrase("it falls more than {} behind the schedule", formatSeconds(request.timeout)));
  if (results.slowest > request.timeout) throw host.timedOut(request.timeout);
  return results;
}

void ConcurrencyStep::record(Sample sample, const Setup& setup, const ClientRound& request,
                             ClientResults results) {
  RecordedRound& round = rounds_.emplace_back();
  for (ClientAnswer& answer : results.answers) {
    AnswerLog& log = logs_[answer.query];
    if (answer.rows || std::ranges::count(log.knownDigests(), answer.digest) > 0) {
      round.answers.emplace(answer.query, log.judge(setup, request.texts[answer.query], answer.digest, [&] {
        return std::move(answer.rows).value_or(ResultSet());
      }));
    } else {
      round.hasUnkeptAnswer = true;
      stage_.recorder.warn(
          phrase("with concurrent clients, {} gives more different answers to {} than Limno can keep, so "
                 "some are unchecked",
                 setup.name, stage_.queries[answer.query].name));
    }
  }
  const auto queries = static_cast<double>(results.queries);
  // A schedule lasts until the next query would be due.
  sample.value = queries / std::max(results.elapsed, request.rate ? queries / *request.rate : 0);
  sample.facts["queries"] = queries;
  sample.take(round.judgement = judgementOf(round));
  round.places.push_back(stage_.recorder.add(sample));
  for (const auto& [metric, seconds] : results.percentiles)
    round.places.push_back(stage_.recorder.add(withFigure(sample, metric, seconds)));
}

Judgement ConcurrencyStep::judgementOf(const RecordedRound& round) const {
  const auto weightOf = [](const Judgement& judgement) {
    return std::pair(judgement.status, judgement.checkedBy == kUnchecked);
  };
  std::optional<Judgement> worst = round.hasUnkeptAnswer ? std::optional(Judgement()) : std::nullopt;
  for (const auto& [query, number] : round.answers) {
    Judgement judgement = logs_[query].validator().judgementOf(number);
    if (!judgement.detail.empty()) judgement.detail = stage_.queries[query].name + ": " + judgement.detail;
    if (!worst || weightOf(judgement) > weightOf(*worst)) worst = std::move(judgement);
  }
  return worst.value_or(Judgement());
}

void ConcurrencyStep::revise() {
  for (RecordedRound& round : rounds_) {
    const Judgement judgement = judgementOf(round);
    if (std::exchange(round.judgement, judgement) == judgement) continue;
    for (const size_t place : round.places) stage_.recorder.revise(place, judgement);
  }
}

}  // namespace limno
