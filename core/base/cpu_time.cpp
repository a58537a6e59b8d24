#include "base/cpu_time.h"

#include <unistd.h>

#include <ctime>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace limno {
namespace {

std::optional<double> secondsOnClock(clockid_t clock) {
  timespec time{};
  if (clock_gettime(clock, &time) != 0) return {};
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

double ownCpuSeconds() {
  return secondsOnClock(CLOCK_PROCESS_CPUTIME_ID).value_or(0);
}

std::optional<double> cpuSecondsOf([[maybe_unused]] int process) {
#ifdef __linux__
  if (clockid_t clock{}; clock_getcpuclockid(process, &clock) == 0) return secondsOnClock(clock);
#endif
  return {};
}

std::optional<ProcessStatus> processStatusOf(int process) {
  std::string line;
  if (!std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), line)) return {};
  // The second field is the program's name in brackets, which may hold anything. proc(5) numbers the fields.
  constexpr size_t kAfterName = 3;
  constexpr size_t kParent = 4;
  constexpr size_t kGroup = 5;
  constexpr size_t kUserTime = 14;
  constexpr size_t kChildrensUserTime = 16;
  std::istringstream rest(line.substr(line.rfind(')') + 1));
  const std::vector<std::string> fields(std::istream_iterator<std::string>(rest), {});
  if (fields.size() + kAfterName <= kChildrensUserTime + 1) return {};
  // The system time follows each user time.
  const auto seconds = [&](size_t userTime) {
    return (std::stod(fields[userTime - kAfterName]) + std::stod(fields[userTime + 1 - kAfterName])) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
  };
  return ProcessStatus{fields.front() == "Z", std::stoi(fields[kParent - kAfterName]),
                       std::stoi(fields[kGroup - kAfterName]), seconds(kUserTime),
                       seconds(kChildrensUserTime)};
}

}  // namespace limno
