#pragma once

#include <boost/callable_traits/args.hpp>
#include <boost/callable_traits/return_type.hpp>
#include <boost/mp11/algorithm.hpp>

#include "base/wire.h"
#include "harness/hosting/host_process.h"
#include "harness/plan/budget.h"
#include "harness/samples/setup_facts.h"

namespace limno {

template <class T>
struct Timed {
  double seconds = 0;
  T result;
};

// A suite reaches its engine in a host through this class. `kStart` starts the engine there, and `kCalls`
// lists all that the suite asks of it. A call is a member of the engine, or a function that takes the engine
// first. Its last parameter is the Job, and the others and its result are plain data.
template <auto kStart, auto... kCalls>
class Hosted : public HostProcess {
  using Served = typename boost::callable_traits::return_type_t<decltype(kStart)>::element_type;
  template <auto kCall>
  struct Name {};
  template <auto kCall>
  using Result = boost::callable_traits::return_type_t<decltype(kCall)>;
  template <auto kCall>
  using Arguments = boost::mp11::mp_transform<
      std::decay_t,
      boost::mp11::mp_pop_back<boost::mp11::mp_pop_front<boost::callable_traits::args_t<decltype(kCall)>>>>;

 public:
  using HostProcess::HostProcess;

  // Runs a call in the host, and may throw HostFailure. A query's own `seconds` decide whether it took too
  // long.
  template <auto kCall>
  Result<kCall> call(CallLimits limits, const Arguments<kCall>& arguments = {}) {
    using Calls = boost::mp11::mp_list<Name<&factsOf>, Name<&memoryOf>, Name<kCalls>...>;
    static_assert(boost::mp11::mp_contains<Calls, Name<kCall>>(), "Add the call to the suite's list.");
    std::string bytes = request(boost::mp11::mp_find<Calls, Name<kCall>>(), toWire(arguments), limits);
    if constexpr (!std::is_void_v<Result<kCall>>) {
      auto result = fromWire<Result<kCall>>(std::move(bytes));
      if constexpr (requires { result.seconds; }) {
        if (limits.isRecoverable && result.seconds > limits.queryTimeout) throw timedOut(limits.queryTimeout);
      }
      return result;
    }
  }

  auto engineFacts() { return call<&factsOf>(forLoading()); }
  SetupFacts setupFacts() {
    const auto facts = engineFacts();
    return {withoutSecrets(facts.version), facts.storage,
            std::string(setup().has("address") ? "socket" : driverOf(setup()).access), budgetText(setup())};
  }
  std::optional<uint64_t> peakMemory() { return isRunning() ? call<&memoryOf>(forLoading()) : std::nullopt; }

  static HostService service() { return {kStart, {&serve<&factsOf>, &serve<&memoryOf>, &serve<kCalls>...}}; }

 private:
  static auto factsOf(Served& engine, const Job& /*job*/) { return engine.facts(); }
  static std::optional<uint64_t> memoryOf(Served& engine, const Job& /*job*/) { return engine.peakMemory(); }

  template <auto kCall>
  static std::string serve(Engine& engine, const std::string& arguments, const Job& job) {
    const auto run = [&](auto&&... unpacked) {
      return std::invoke(kCall, static_cast<Served&>(engine), std::forward<decltype(unpacked)>(unpacked)...,
                         job);
    };
    if constexpr (std::is_void_v<Result<kCall>>) {
      std::apply(run, fromWire<Arguments<kCall>>(arguments));
      return {};
    } else {
      return toWire(std::apply(run, fromWire<Arguments<kCall>>(arguments)));
    }
  }
};

}  // namespace limno
