#include "suites/stream/keys.h"

#include "base/units.h"
#include "harness/plan/plan_writer.h"
#include "harness/plan/secrets.h"
#include "text/address.h"

namespace limno {
namespace {

void settleTiming(const TomlTable& table, double highestRate, QueryTiming& timing) {
  constexpr double kShortestInterval = 0.01;
  if (table.oneOf({"every", "every_events"}) == "every") timing.everyEvents = 0;
  if (timing.every > 0 && timing.every < kShortestInterval)
    table.fail("every", phrase("'every' is 0 for never, or at least 0.01"));
  if (timing.everyEvents > 0 && timing.everyEvents < kShortestInterval * highestRate)
    table.fail("every_events",
               phrase("at this rate, 'every_events' would send a query more than 100 times a second"));
  if (timing.everyEvents > 0) timing.every = QueryTiming().every;
}

void readOwnTimings(const TomlTable& top, Plan& plan) {
  auto& config = plan.config<StreamConfig>();
  for (const TomlTable& query : top.tables("query", {"name", "every", "every_events", "minutes"})) {
    std::string name;
    query.read("name", name);
    if (name.empty()) query.fail("", phrase("a [[query]] needs a name"));
    const auto [timing, isNew] = config.ownTimings.emplace(name, config.timing);
    if (!isNew) query.fail("name", phrase("two queries are called '{}'", excerpt(name)));
    readKeys(timingKeys(timing->second), query, "");
    settleTiming(query, plan.scales.back(), timing->second);
  }
}

}  // namespace

void refuseDataKeys(const TomlTable& table, Plan& /*plan*/) {
  if (table.has("scales"))
    table.fail("scales", phrase("the stream suite has 'rate' and 'scale_factor' in place of 'scales'"));
  for (const char* key : {"source", "dataset"}) {
    if (table.has(key))
      table.fail(key, phrase("the stream suite makes its own events, so it takes no '{}'", key));
  }
}

void checkRateAndWindow(const TomlTable& table, Plan& plan) {
  const auto& config = plan.config<StreamConfig>();
  if (config.findsRate && plan.scales.size() > 1)
    table.fail("rate", phrase("a search starts from one rate, so 'rate' can name only that"));
  for (const auto& [key, seconds] : {std::pair{"max_delay", config.maxDelay}, {"timeout", plan.timeout}}) {
    if (seconds <= config.batchWindow)
      table.fail(table.has(key) ? key : "batch_window",
                 phrase("'{}' must be longer than 'batch_window'", key));
  }
}

void checkEventMix(const TomlTable& table, Plan& plan) {
  const EventMix& mix = plan.config<StreamConfig>().events;
  if (mix.cancel >= 100 - mix.update - mix.cancel)
    table.fail(
        "", phrase("'update' and 'cancel' must leave more of the events for new orders than 'cancel' takes"));
  const HotKeys& hot = plan.config<StreamConfig>().hotKeys;
  if (table.has("hot_rate") && hot.count == 0)
    table.fail("hot_rate", phrase("'{}' goes with '{}' only", "hot_rate", "hot_keys"));
  if (const double changes = static_cast<double>(hot.count) * hot.rate; 2 * changes > plan.scales.front())
    table.fail("hot_keys",
               phrase("the hot keys would take {} events a second, but may take only half of 'rate'",
                      formatNumber(changes)));
}

void checkFailureKeys(const TomlTable& table, Plan& plan) {
  const auto& config = plan.config<StreamConfig>();
  for (const auto& [key, moments] : {std::pair{"kill_job", config.failures.jobKills},
                                     {"restart_broker", config.failures.brokerRestarts}}) {
    if (moments.empty()) continue;
    if (config.findsRate) table.fail(key, phrase("a search for the highest rate can't have failures"));
    if (static_cast<double>(moments.back()) >= config.duration)
      table.fail(
          key, phrase("'{}' must come before the stream's end, at {} s", key, exactNumber(config.duration)));
  }
}

void checkBrokerAddress(const std::string& address) {
  for (const std::string_view part : splitAt(address, ',')) {
    const std::string_view one = trimmed(part);
    const size_t colon = one.rfind(':');
    if (colon == 0 || colon == std::string_view::npos || !parseWholeNumber(one.substr(colon + 1)) ||
        one.find_first_of("/@ ") != std::string_view::npos)
      throw InputError(phrase("'address' takes host:port, or several with commas between them"));
  }
}

void checkBrokerPassword(const std::string& password) {
  if (!isVariable(password))
    throw InputError(
        phrase("'password' must name an environment variable, as in \"${{KAFKA_PASSWORD}}\", since a run "
               "keeps its plan"));
}

void checkBrokerKeys(const TomlTable& table, Plan& plan) {
  const BrokerConfig& broker = plan.config<StreamConfig>().broker;
  const bool isPrivate = broker.address.empty();
  for (const auto& [key, other, isMissing] :
       {std::tuple("certificate", "tls = true", !broker.usesTls),
        std::tuple("certificate", "address", isPrivate), std::tuple("user", "address", isPrivate),
        std::tuple("user", "password", broker.password.empty()),
        std::tuple("password", "user", broker.user.empty()),
        std::tuple("mechanism", "user", !isPrivate && broker.user.empty())}) {
    if (table.has(key) && isMissing) table.fail(key, phrase("'{}' goes with '{}' only", key, other));
  }
  const bool sendsPassword = !broker.user.empty() && !broker.mechanism.starts_with("scram");
  if (sendsPassword && !broker.usesTls &&
      !std::ranges::all_of(splitAt(broker.address, ','), isLoopbackAddress))
    table.fail("password", phrase("a password or token is sent to another machine only over TLS"));
  if (!isPrivate && !plan.config<StreamConfig>().failures.brokerRestarts.empty())
    table.fail(
        "address",
        phrase(
            "Limno restarts only a broker that it has started, so 'restart_broker' can't go with 'address'"));
  if (broker.replication > 1 && isPrivate)
    table.fail("replication",
               phrase("the private broker is a single node, so more replicas take an 'address'"));
}

void settleCommonTiming(const TomlTable& table, Plan& plan) {
  settleTiming(table, plan.scales.back(), plan.config<StreamConfig>().timing);
}

Key::Custom modeKey(bool& findsRate) {
  return {[&](const TomlTable& table, const std::string&) {
            std::string mode;
            table.read("mode", mode);
            if (mode != kFixedRate && mode != kFindRate)
              table.fail("mode", withSuggestion(phrase("unknown mode '{}'", excerpt(mode)), mode,
                                                {kFixedRate, kFindRate}));
            findsRate = mode == kFindRate;
          },
          [&](PlanWriter& out) { out.key("mode", std::string(findsRate ? kFindRate : kFixedRate)); }};
}

Key::Custom ownTimingsKey(Plan& plan) {
  return {[&](const TomlTable& top, const std::string&) { readOwnTimings(top, plan); },
          [&](PlanWriter& out) {
            for (auto& [name, timing] : plan.config<StreamConfig>().ownTimings) {
              out.heading("[[query]]");
              out.key("name", name);
              for (const Key& key : timingKeys(timing)) writeKey(key, out);
            }
          }};
}

}  // namespace limno
