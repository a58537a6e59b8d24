#include "cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "base/clock.h"
#include "base/error.h"
#include "base/json.h"
#include "base/programs.h"
#include "base/units.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kEraseLine = "\r\x1B[K";

void toStderr(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

bool stderrTakesBars() {
  return isatty(STDERR_FILENO) != 0 && environmentVariable("TERM") != "dumb";
}

size_t terminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 2 ? size.ws_col : 80;
}

}  // namespace

Console::Console() : onTerminal_(stderrTakesBars()) {}

Console::~Console() {
  clearBar();
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  clearBar();
  phaseLog_.reset();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::runtime_error("the output can't be written: " + lastSystemError());
  }
}

void Console::printJson(const Json& json) {
  print(jsonText(json, 2) + '\n');
}

void Console::complain(std::string_view prefix, const std::string& text) {
  const std::lock_guard lock(mutex_);
  clearBar();
  toStderr(fmt::format("limno: {}{}\n", prefix, printable(text)));
}

void Console::logPhases() {
  const std::lock_guard lock(mutex_);
  if (!onTerminal_ && !phaseLog_)
    phaseLog_.emplace([](const std::string& phase) { toStderr(singleLine(phase) + '\n'); });
}

void Console::showProgress(const Progress& progress) {
  const std::lock_guard lock(mutex_);
  if (!onTerminal_) {
    if (phaseLog_) phaseLog_->setPhase(progress.phase);
    return;
  }
  constexpr int kBarColumns = 20;
  std::string line;
  const std::optional<double> left = timeLeft_.update(progress.fraction, steadySeconds());
  if (progress.fraction) {
    const std::string filled(static_cast<size_t>(*progress.fraction * kBarColumns), '#');
    line = fmt::format("[{:-<{}}] {:3.0f}%  ", filled, kBarColumns, *progress.fraction * 100);
  }
  // The phase comes last, as a narrow terminal cuts the line.
  if (left) line += fmt::format("{} left  ", formatRoughSeconds(*left));
  line += singleLine(progress.phase);
  toStderr(std::string(kEraseLine) + shortened(line, terminalColumns() - 2));
  barShown_ = true;
}

void Console::clearBar() {
  if (std::exchange(barShown_, false)) toStderr(kEraseLine);
}

}  // namespace limno
