#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/paths.h"
#include "harness/timing/timing.h"
#include "report/analysis.h"
#include "report/table.h"
#include "search/queries/query.h"
#include "search/tasks/task.h"
#include "workspace/workspace.h"

// `./dev bench` measures the built-in engine against its targets, each as a ratio within one run.
namespace limno {

class Bench {
 public:
  explicit Bench(std::string dblpFile) : dblpFile_(std::move(dblpFile)) {}

  // Returns the path of the DBLP file's first 64,000 papers, unpacked.
  const std::string& papersFile();
  std::string path(const std::string& name) const { return joinPath(folder_.path(), name); }
  // Goes through the runner, so that each set-up has a process of its own and its answers are checked.
  Analysis run(const std::string& planText);

  void add(const std::string& what, const std::string& figures, const std::string& result,
           const std::string& target, bool met);
  void addAtLeast(const std::string& what, const std::string& figures, double ratio, double target);
  void addAtMost(const std::string& what, const std::string& figures, double ratio, double target);
  // Prints a figure that has no target.
  void note(const std::string& what, const std::string& figures, double ratio);
  const Table& table() const { return table_; }

 private:
  std::string dblpFile_;
  std::string papersFile_;
  ScratchFolder folder_{makeTemporaryFolder()};
  Table table_{{{"What"}, {"Measured"}, {"Ratio", true}, {"Target"}, {"Met"}}};
};

// A contender does one piece of work and returns its time, so that it can prepare and tidy up untimed.
using Contender = std::function<double()>;
// Returns each one's median time. They take turns after a warm-up, so that a slow spell hits them alike.
std::vector<double> race(const std::vector<Contender>& contenders, int rounds);
Contender withThreads(int threads, Contender contender);

// The contender's time is the median over the group's queries. It keeps the last round's answers.
template <class Scorer>
Contender asking(const Scorer& scorer, const QueryGroup& group, std::vector<RankedAnswers>& answers) {
  return [&] {
    std::vector<double> seconds;
    answers.assign(group.queries.size(), {});
    for (const Query& query : group.queries) {
      RankedAnswers& answer = answers[seconds.size()];
      seconds.push_back(timeOnce([&] { answer = scorer.rank({query}).answers; }));
    }
    return median(seconds);
  };
}

// Returns a run's measured row, by default at the first scale. Throws unless the row is usable.
const SummaryRow& rowOf(const Analysis& run, const std::string& setup, const std::string& step,
                        const std::string& group, const std::string& metric = "time", double scale = 0);
// Returns a text such as "1.2 ms against 30 ms".
std::string against(double first, double second, const std::string& unit = "s");

void benchBuilding(Bench& bench);
void benchRank(Bench& bench);
void benchShapes(Bench& bench);
void benchAgainstRelease(Bench& bench);
void benchLinkedAgainstRelease(Bench& bench);
void benchPeers(Bench& bench);
void benchGrowth(Bench& bench);
void benchHubs(Bench& bench);
void benchFullSize(Bench& bench);

}  // namespace limno
