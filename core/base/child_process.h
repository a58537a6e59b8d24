#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "base/job.h"

namespace limno {

struct Account {
  unsigned user;
  unsigned group;
};

struct ChildOptions {
  std::string folder;              // to run in; empty: ours
  std::optional<Account> account;  // for root alone; the command's path must then be absolute
  size_t longestLine = std::numeric_limits<size_t>::max();  // a longer one comes in pieces
  std::map<std::string, std::string> environment;           // on top of ours
};

// A program that is spoken to in lines. It runs in a process group of its own, so that Ctrl-C reaches only
// us, and the whole group is killed with this object. No shell is involved. One thread may write while
// another reads; nothing else is thread-safe.
class ChildProcess {
 public:
  // Throws runtime_error if the program can't be started.
  explicit ChildProcess(const std::vector<std::string>& command, const ChildOptions& options = {});
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  int id() const { return pid_; }
  // A child that has gone is noticed by the next readLine().
  void writeLine(const std::string& line);
  // Nothing once the child's output has ended. The job's checkpoints apply while waiting.
  std::optional<std::string> readLine(const Job& job);
  bool hasEnded() const;
  // Ends the child's input, and gives it this long to end by itself.
  void waitForEnd(double seconds);
  // Ends the child if it still runs. Gives its exit code, or the negated number of the signal that ended it.
  int finish();
  // The last of its error output, as far as it has come.
  std::string errorLogTail();
  // How it ended and its last error output. Finishes the child.
  std::string describeEnd();

 private:
  bool readMore(int milliseconds);

  int pid_ = 0;
  size_t longestLine_;
  std::optional<int> outcome_;
  // The child's:
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string unread_;
  std::string errorTail_;
};

}  // namespace limno
