#pragma once

#include <map>

#include "report/analysis.h"

namespace limno {

// The repetitions of one set-up at one rate.
struct StreamName {
  std::string setup;
  double rate = 0;
  Phase phase = Phase::Measured;

  auto operator<=>(const StreamName&) const = default;
};

// What a search found for one set-up. A rate is 0 where there is none.
struct FoundRate {
  const SummaryRow* row;
  StreamName held;
  StreamName missed;
};

bool isRateSearch(const RunRecord& record);

// The rows of a stream run, by stream. It points into its Analysis.
class StreamFigures {
 public:
  explicit StreamFigures(const Analysis& run);

  const Analysis& run() const { return run_; }
  // The same in every chart.
  int colorOf(const std::string& setup) const;
  const std::vector<std::string>& queries() const { return queries_; }

  // By set-up and rate.
  std::vector<StreamName> measured() const;
  std::vector<StreamName> measuredAt(double rate) const;
  // Each set-up's last one, which may be a warm-up or under way.
  std::vector<StreamName> latest() const;
  // The highest first, and the searches that went wrong last.
  std::vector<FoundRate> foundRates() const;

  // With a query, the figure is that one's. Null if there is none.
  const SummaryRow* total(const StreamName& stream, const std::string& metric,
                          const std::string& query = {}) const;
  const SummaryRow* finalAnswer(const StreamName& stream, const std::string& query) const;
  std::vector<const SummaryRow*> overTime(const StreamName& stream, const std::string& metric,
                                          const std::string& query = {}) const;
  // Empty unless that total is sound.
  std::string text(const StreamName& stream, const std::string& metric, const std::string& query = {}) const;
  // The largest among the repetitions; 0 if none has it.
  double fact(const SummaryRow* row, const std::string& name) const;
  // Nothing unless the stream ended with a right table.
  std::optional<bool> keptUp(const StreamName& stream) const;

 private:
  // With step, query, metric, and whether it is over time.
  using Key = std::tuple<StreamName, std::string, std::string, std::string, bool>;

  std::vector<const SummaryRow*> rowsOf(const Key& key) const;

  const Analysis& run_;
  std::vector<std::string> setups_;
  std::vector<std::string> queries_;
  std::map<Key, std::vector<const SummaryRow*>> rows_;
};

}  // namespace limno
