#include "suites/stream/workload/expected_end.h"

#include "suites/stream/workload/expected_answer.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {

ExpectedEnd expectedEnd(const StreamConfig& config, uint64_t seed, const EventSchedule& schedule,
                        uint64_t events, const std::vector<DueQuery>& queries, const Job& job) {
  std::map<std::string, ExpectedAnswer> answers;
  for (const DueQuery& query : queries) {
    if (ExpectedAnswer::knows(query.name)) answers.try_emplace(query.name, query, schedule);
  }
  ExpectedEnd end;
  std::vector<Contribution> contributions;
  const auto count = [&](const Order& order) {
    end.state.add(order, schedule);
    for (auto& [name, answer] : answers) {
      contributions.clear();
      answer.collect(order, 1, contributions);
      for (const Contribution& contribution : contributions) answer.add(contribution);
    }
  };
  OrderGenerator generator(config, seed, schedule.rate, count);
  for (uint64_t event = 0; event < events; ++event) {
    if (event % 65'536 == 0) job.checkpoint();
    generator.next();
  }
  generator.forEachOpen(count);
  for (auto& [name, answer] : answers) end.answers[name] = answer.digest();
  return end;
}

}  // namespace limno
