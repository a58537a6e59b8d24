#include "base/programs.h"

#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "base/mapped_file.h"
#include "base/paths.h"
#include "base/phrase.h"

namespace limno {
namespace {

std::vector<std::string> watchCommand(const std::string& script, std::vector<std::string> arguments) {
  // The shell waits in `read` until its input closes, which happens when this process dies.
  arguments.insert(arguments.begin(),
                   {"/bin/sh", "-c", "read -r _; exec >/dev/null 2>&1; " + script, "limno-watchdog"});
  return arguments;
}

}  // namespace

void runToEnd(const std::vector<std::string>& command, const Job& job, const ChildOptions& options) {
  ChildProcess child(command, options);
  const Watchdog watchdog(child);
  std::string firstError;  // Maven prints errors on the standard output.
  while (const std::optional<std::string> line = child.readLine(job)) {
    const size_t start = line->find_first_not_of(" \t\r");
    if (start != std::string::npos) job.report(line->substr(start));
    if (const size_t error = line->find("[ERROR]"); firstError.empty() && error != std::string::npos)
      firstError = line->substr(error + std::string_view("[ERROR]").size());
  }
  child.waitForEnd(5);
  if (child.finish() == 0) return;
  // Long lines are left out, because pip's errors list every version of a package.
  constexpr size_t kLongestLine = 400;
  std::string words = firstError;
  std::istringstream lines(firstError.empty() ? child.errorLogTail() : "");
  for (std::string line; std::getline(lines, line);) words += line.size() <= kLongestLine ? " " + line : " …";
  throw std::runtime_error(phrase("{} failed:{}", fileName(command.front()), words));
}

Watchdog::Watchdog(const std::string& script, std::vector<std::string> arguments)
    : shell_(watchCommand(script, std::move(arguments))) {}

Watchdog::Watchdog(const ChildProcess& child)
    : Watchdog(R"(kill -s KILL -- "-$1")", {std::to_string(child.id())}) {}

std::vector<std::string> loggingTo(const std::string& log, std::vector<std::string> command) {
  command.insert(command.begin(), {"/bin/sh", "-c", R"(log=$1; shift; exec "$@" >"$log" 2>&1)", "sh", log});
  return command;
}

std::string endOfLog(const std::string& log) {
  constexpr size_t kMostBytes = 2000;
  if (!pathExists(log)) return {};
  const MappedFile file(log);
  const std::string_view text = file.bytes().substr(0, file.bytes().find_last_not_of(" \r\n") + 1);
  return std::string(text.substr(text.size() - std::min(text.size(), kMostBytes)));
}

std::string environmentVariable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::string findProgram(const std::string& name) {
  std::istringstream folders(environmentVariable("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::string path = joinPath(folder, name);
    if (access(path.c_str(), X_OK) == 0 && !isFolder(path)) return absolutePath(path);
  }
  return {};
}

}  // namespace limno
