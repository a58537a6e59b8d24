#include "base/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "base/error.h"

#ifdef __APPLE__
extern char** environ;
#endif

namespace limno {
namespace {

constexpr size_t kErrorTailBytes = 2000;
constexpr int kPollMilliseconds = 20;

// Sockets, not pipes: writing to one whose reader has died can be kept from raising SIGPIPE.
std::pair<Descriptor, Descriptor> connectedPair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw std::runtime_error(lastSystemError());
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// False at the end of the stream.
bool appendFrom(const Descriptor& source, std::string& text) {
  std::array<char, 16384> buffer{};
  const ssize_t count = read(source.number(), buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), static_cast<size_t>(count));
  return count > 0 || (count < 0 && errno == EINTR);
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command) {
  auto [channel, childChannel] = connectedPair();
  auto [errors, childErrors] = connectedPair();
  channel_ = std::move(channel);
  errors_ = std::move(errors);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, childChannel.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, childChannel.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, childErrors.number(), STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<std::string> words = command;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const int error = posix_spawnp(&pid_, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    errno = error;
    throw std::runtime_error(phrase("{} can't be started: {}", command[0], lastSystemError()));
  }
}

ChildProcess::~ChildProcess() {
  finish();
}

void ChildProcess::writeLine(const std::string& line) {
  const std::string whole = line + '\n';
  for (std::string_view rest = whole; !rest.empty();) {
    const ssize_t sent = send(channel_.number(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;
    if (sent > 0) rest.remove_prefix(static_cast<size_t>(sent));
  }
}

std::optional<std::string> ChildProcess::readLine(const Job& job) {
  for (size_t searched = 0;;) {
    if (const size_t end = unread_.find('\n', searched); end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      return line;
    }
    searched = unread_.size();
    job.checkpoint();
    if (!readMore()) return std::nullopt;
  }
}

bool ChildProcess::readMore() {
  std::array<pollfd, 2> sources{{{channel_.number(), POLLIN, 0}, {errors_.number(), POLLIN, 0}}};
  if (poll(sources.data(), sources.size(), kPollMilliseconds) <= 0) return true;
  const bool errorsWaiting = sources[1].revents != 0;
  if (errorsWaiting) {
    if (!appendFrom(errors_, errorTail_)) errors_ = Descriptor();
    if (errorTail_.size() > kErrorTailBytes) errorTail_.erase(0, errorTail_.size() - kErrorTailBytes);
  }
  return sources[0].revents == 0 || appendFrom(channel_, unread_) || errorsWaiting;
}

int ChildProcess::finish() {
  if (outcome_) return *outcome_;
  kill(-pid_, SIGKILL);
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  outcome_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return *outcome_;
}

std::string ChildProcess::describeEnd() {
  const int outcome = finish();
  const std::string how = outcome >= 0 ? phrase("the process ended with exit code {}", outcome)
                                       : phrase("the process was ended by signal {}", -outcome);
  const size_t last = errorTail_.find_last_not_of(" \r\n");
  return last == std::string::npos ? how : how + ": " + errorTail_.substr(0, last + 1);
}

}  // namespace limno
