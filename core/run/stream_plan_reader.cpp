#include "run/stream_plan_reader.h"

#include "run/setup_reader.h"
#include "stream/steps.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

void readRates(const TomlTable& table, Plan& plan) {
  std::string mode = kFixedRate;
  table.read("mode", mode, [](const std::string& name) {
    if (name != kFixedRate && name != kFindRate)
      throw InputError(
          withSuggestion(phrase("unknown mode '{}'", excerpt(name)), name, {kFixedRate, kFindRate}));
  });
  plan.stream.findsRate = mode == kFindRate;
  table.readScales("rate", plan.scales, kHighestRate);
  if (plan.stream.findsRate && plan.scales.size() > 1)
    table.fail("rate", phrase("a search starts from one rate, so 'rate' can name only that"));
}

void readEvents(const TomlTable& table, EventMix& mix) {
  constexpr TomlTable::Range kPercent{0, 100};
  table.read("update", mix.update, kPercent);
  table.read("cancel", mix.cancel, kPercent);
  table.read("remove", mix.remove, kPercent);
  table.read("items", mix.items, {1, kMostAverageItems});
  if (mix.cancel >= 100 - mix.update - mix.cancel)
    table.fail(
        "", phrase("'update' and 'cancel' must leave more of the events for new orders than 'cancel' takes"));
}

void readTiming(const TomlTable& table, double highestRate, QueryTiming& timing) {
  constexpr double kShortestInterval = 0.01;
  if (table.oneOf({"every", "every_events"}) == "every") timing.everyEvents = 0;
  table.readNumber("every", timing.every, 0, kLongestStream);
  if (timing.every > 0 && timing.every < kShortestInterval)
    table.fail("every", phrase("'every' is 0 for never, or at least 0.01"));
  table.read("every_events", timing.everyEvents, {1, kMostEventsBetweenQueries});
  if (timing.everyEvents > 0 && timing.everyEvents < kShortestInterval * highestRate)
    table.fail("every_events",
               phrase("at this rate, 'every_events' would send a query more than 100 times a second"));
  if (timing.everyEvents > 0) timing.every = QueryTiming().every;
  table.readPositive("minutes", timing.minutes, kLongestStream / 60);
}

void readQueries(const TomlTable& table, double highestRate, StreamRecipe& recipe) {
  for (const TomlTable& queries : table.tables("queries", {"every", "every_events", "minutes", "only"})) {
    readTiming(queries, highestRate, recipe.timing);
    queries.read("only", recipe.only);
  }
  for (const TomlTable& query : table.tables("query", {"name", "every", "every_events", "minutes"})) {
    std::string name;
    query.read("name", name);
    if (name.empty()) query.fail("", phrase("a [[query]] needs a name"));
    const auto [timing, isNew] = recipe.ownTimings.emplace(name, recipe.timing);
    if (!isNew) query.fail("name", phrase("two queries are called '{}'", excerpt(name)));
    readTiming(query, highestRate, timing->second);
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

void readBroker(const TomlTable& table, BrokerRecipe& broker) {
  table.read("address", broker.address, checkBrokerAddress);
  table.read("partitions", broker.partitions, {0, kMostPartitions});
  table.read("replication", broker.replication, {1, kMostReplicas});
  if (broker.replication > 1 && broker.address.empty())
    table.fail("replication",
               phrase("the private broker is a single node, so more replicas take an 'address'"));
}

}  // namespace

void readStreamPlan(const TomlTable& table, const std::string& planPath, Plan& plan) {
  if (table.has("scales"))
    table.fail("scales", phrase("the stream suite has 'rate' and 'scale_factor' in place of 'scales'"));
  if (table.has("source"))
    table.fail("source", phrase("the stream suite makes its own events, so it takes no 'source'"));
  StreamRecipe& recipe = plan.stream;
  readRates(table, plan);
  table.readNumber("duration", recipe.duration, 1, kLongestStream);
  table.readNumber("warmup_duration", recipe.warmupDuration, 1, kLongestStream);
  table.readNumber("batch_window", recipe.batchWindow, 0.01, 3600);
  table.readPositive("max_delay", recipe.maxDelay, kLongestStream);
  table.read("precision", recipe.precision, {1, 100});
  table.readPositive("scale_factor", recipe.scaleFactor, kLargestStarScale);
  for (const auto& [key, seconds] : {std::pair{"max_delay", recipe.maxDelay}, {"timeout", plan.timeout}}) {
    if (seconds <= recipe.batchWindow)
      table.fail(table.has(key) ? key : "batch_window",
                 phrase("'{}' must be longer than 'batch_window'", key));
  }
  table.read("dump", recipe.dump);
  recipe.dump = pathInPlan(recipe.dump, planPath);
  for (const TomlTable& events : table.tables("events", {"update", "cancel", "remove", "items"}))
    readEvents(events, recipe.events);
  readQueries(table, plan.scales.back(), recipe);
  for (const TomlTable& broker : table.tables("broker", {"address", "partitions", "replication"}))
    readBroker(broker, recipe.broker);
}

}  // namespace limno
