#pragma once

#include <map>

#include "report/analysis.h"

namespace limno {

// A StreamName identifies the repetitions of one set-up at one rate.
struct StreamName {
  std::string setup;
  double rate = 0;
  Phase phase = Phase::Measured;

  auto operator<=>(const StreamName&) const = default;
};

// A FoundRate is what a search found for one set-up. A rate is 0 if there is none.
struct FoundRate {
  const SummaryRow* row;
  StreamName held;
  StreamName missed;
};

// A Recovery has the figures of one planned failure, over a stream's repetitions.
struct Recovery {
  std::string victim;
  double plannedSecond = 0;
  std::map<std::string, const SummaryRow*> rows;  // by metric

  // Returns null if there is no usable figure.
  const SummaryRow* row(const std::string& metric) const;
  // Returns the second in which it came. A failure is late if the job was still starting after an earlier
  // one.
  double second() const;
};

bool isRateSearch(const RunRecord& record);

// StreamFigures looks up the rows of a stream run by stream. It points into its Analysis.
class StreamFigures {
 public:
  explicit StreamFigures(const Analysis& run);

  const Analysis& run() const { return run_; }
  // A set-up has the same color in every chart.
  int colorOf(const std::string& setup) const;
  const std::vector<std::string>& queries() const { return queries_; }

  // Returns the measured streams, ordered by set-up and rate.
  std::vector<StreamName> measured() const;
  std::vector<StreamName> measuredAt(double rate) const;
  // Returns each set-up's last stream, which may be a warm-up or still under way.
  std::vector<StreamName> latest() const;
  // Returns the highest rate first, and the searches that went wrong last.
  std::vector<FoundRate> foundRates() const;

  // Returns the whole stream's figure, or that of `query` if one is given. Returns null if there is none.
  const SummaryRow* total(const StreamName& stream, const std::string& metric,
                          const std::string& query = {}) const;
  const SummaryRow* finalAnswer(const StreamName& stream, const std::string& query) const;
  std::vector<const SummaryRow*> overTime(const StreamName& stream, const std::string& metric,
                                          const std::string& query = {}) const;
  // Returns the stream's failures in the order of their moments.
  std::vector<Recovery> recoveries(const StreamName& stream) const;
  // Returns that total as text, or an empty text unless it is usable and the stream ended well.
  std::string text(const StreamName& stream, const std::string& metric, const std::string& query = {}) const;
  // Returns the fact's largest value among the repetitions, or 0 if none has it.
  double fact(const SummaryRow* row, const std::string& name) const;
  bool hasSourceDatabase() const;
  // Returns nothing unless the stream ended with the right table.
  std::optional<bool> keptUp(const StreamName& stream) const;

 private:
  // A key holds the stream, the step, the query, the metric, and whether the rows are over time.
  using Key = std::tuple<StreamName, std::string, std::string, std::string, bool>;

  std::vector<const SummaryRow*> rowsOf(const Key& key) const;

  const Analysis& run_;
  std::vector<std::string> setups_;
  std::vector<std::string> queries_;
  std::map<Key, std::vector<const SummaryRow*>> rows_;
};

}  // namespace limno
