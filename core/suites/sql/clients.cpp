#include "suites/sql/clients.h"

#include <deque>
#include <mutex>
#include <utility>

#include "suites/sql/validate/answer_digest.h"

namespace limno {
namespace {

// The clients together hold at most this many values of new answers, and hand over as many.
constexpr size_t kMostValuesKept = 2'000'000;

class DistinctAnswers {
 public:
  explicit DistinctAnswers(const ClientRound& round) : round_(round) {}

  void add(ClientAnswer answer) {
    const std::lock_guard lock(mutex_);
    // An answer without its rows says the same as any other such of its query.
    const size_t values = answer.rows ? (answer.rows->rows.size() + 1) * answer.rows->columns.size() : 0;
    if (round_.knownDigests.contains(answer.digest)) {
      answer.rows.reset();
    } else if (!seen_.contains({answer.query, answer.digest}) &&
               (!answer.rows || values_ + values > kMostValuesKept)) {
      answer = {answer.query};
    }
    if (!seen_.emplace(answer.query, answer.digest).second) return;
    values_ += answer.rows ? values : 0;
    answers_.push_back(std::move(answer));
  }

  std::vector<ClientAnswer> take() { return std::move(answers_); }

 private:
  const ClientRound& round_;
  std::mutex mutex_;
  std::set<std::pair<size_t, uint64_t>> seen_;
  size_t values_ = 0;
  std::vector<ClientAnswer> answers_;
};

class SqlClient {
 public:
  SqlClient(SqlSession session, const ClientRound& round, const Job& job)
      : session_(std::move(session)), round_(round), job_(job) {}

  void ask(size_t query) { latest_ = session_(round_.texts[query], job_.withDeadline(round_.timeout)); }

  ClientAnswer takeAnswer(size_t query) {
    const NativeAnswer native = std::exchange(latest_, {});
    // Making a digest parses the query, which could take longer than answering it.
    AnswerDigest digest = emptyDigests_.try_emplace(query, round_.texts[query], native.columns).first->second;
    std::optional<ResultSet> rows = ResultSet{native.columns};
    native.forEachRow(job_, [&](SqlRow& row) {
      digest.add(row);
      if (rows && rows->rows.size() * row.size() * round_.clients > kMostValuesKept) rows.reset();
      if (rows) rows->rows.push_back(std::move(row));
    });
    job_.checkpoint();
    return {query, digest.value(), std::move(rows)};
  }

 private:
  SqlSession session_;
  const ClientRound& round_;
  const Job& job_;
  NativeAnswer latest_;
  std::map<size_t, AnswerDigest> emptyDigests_;
};

}  // namespace

ClientResults askConcurrently(SqlEngine& engine, const ClientRound& round, const Job& job) {
  DistinctAnswers answers(round);
  std::deque<SqlClient> sessions;
  std::vector<ConcurrentClient> clients;
  for (int number = 1; clients.size() < round.clients; ++number) {
    SqlClient& client = sessions.emplace_back(engine.openSession(number, job), round, job);
    clients.push_back({[&client](size_t query) { client.ask(query); },
                       [&client, &answers](size_t query) { answers.add(client.takeAnswer(query)); }});
  }
  const Schedule schedule =
      round.rate ? fixedArrivals(*round.rate, round.mix, round.duration, round.timeout, round.seed)
                 : ownOrders(round.clients, round.mix, round.duration, round.seed);
  try {
    const ConcurrentTimes times = runClients(clients, schedule, 1, job);
    return {times.seconds, times.latencies.count(), times.latencies.slowest(), times.percentiles(),
            answers.take()};
  } catch (const FellBehind&) {
    return {.fellBehind = true};
  }
}

}  // namespace limno
