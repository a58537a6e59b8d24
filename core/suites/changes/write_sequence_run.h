#pragma once

#include <functional>
#include <map>

#include "harness/samples/rounds.h"
#include "suites/changes/hosted_table.h"

namespace limno {

// Takes one set-up through sequences at one scale, and checks the table after each write.
class WriteSequenceRun {
 public:
  // Told of each write before it is made.
  using Announce = std::function<void(const Write& write, Phase phase)>;

  WriteSequenceRun(const SuiteContext& context, const Setup& setup, double scale, Recorder& recorder,
                   Announce announce)
      : setup_(setup),
        scale_(scale),
        recorder_(recorder),
        announce_(std::move(announce)),
        table_(context, setup) {}

  // False after a problem that ends the sequence: its later writes are recorded as not tried.
  bool follow(const WriteSequence& sequence, Round round);
  void addMemory();
  bool isRunning() const { return table_.isRunning(); }

 private:
  Sample sampleOf(const Write& write, Round round) const;
  // Gives what keeps later writes from being tried, if anything does.
  std::optional<Sample> measure(const WriteSequence& sequence, const Write& write, Round round);
  void create(const TableShape& shape);
  Judgement judge(const TableState& found, const TableState& expected);
  void addFiles(const Sample& step, const FileFigures& files);
  // Gives one that the engine was lost in, if any.
  std::optional<Sample> lookUp(const Write& write, const Sample& step);

  const Setup& setup_;
  double scale_;
  Recorder& recorder_;
  Announce announce_;
  HostedTable table_;
  // What came of the first try of each insert, by its files. If that went wrong, a second would too.
  std::map<std::string, std::optional<Sample>> firstInserts_;
};

}  // namespace limno
