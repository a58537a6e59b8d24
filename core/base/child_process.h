#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "base/job.h"

namespace limno {

// A program that is spoken to in lines. It runs in a process group of its own, so that Ctrl-C reaches only
// us, and the whole group is killed with this object. No shell is involved. Not thread-safe.
class ChildProcess {
 public:
  // Throws runtime_error if the program can't be started.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // A child that has gone is noticed by the next readLine().
  void writeLine(const std::string& line);
  // Nothing once the child's output has ended. The job's checkpoints apply while waiting.
  std::optional<std::string> readLine(const Job& job);

  // Ends the child if it still runs. Gives its exit code, or the negated number of the signal that ended it.
  int finish();
  // How it ended and the last of its error output. Finishes the child.
  std::string describeEnd();

 private:
  bool readMore();

  int pid_ = 0;
  std::optional<int> outcome_;
  Descriptor channel_;  // the child's input and output
  Descriptor errors_;
  std::string unread_;
  std::string errorTail_;
};

}  // namespace limno
