#pragma once

#include <nlohmann/json_fwd.hpp>

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/job.h"
#include "base/time_left.h"
#include "cli/phase_log.h"

namespace limno {

// The console sends results to stdout, and progress, warnings and errors to stderr. On a terminal, progress
// is a bar that other output never collides with. It is thread-safe.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  // These throw runtime_error if stdout can't be written.
  void print(std::string_view text);
  void printJson(const nlohmann::ordered_json& json);

  void note(const std::string& text) { complain("", text); }
  void warn(const std::string& text) { complain("warning: ", text); }
  void error(const std::string& text) { complain("error: ", text); }

  void showProgress(const Progress& progress);
  // Off a terminal, writes the phases from now until a result is printed, so that the log of a long run shows
  // life.
  void logPhases();

 private:
  void complain(std::string_view prefix, const std::string& text);
  void clearBar();

  std::mutex mutex_;
  bool onTerminal_;
  bool barShown_ = false;
  std::optional<PhaseLog> phaseLog_;
  TimeLeft timeLeft_;
};

}  // namespace limno
