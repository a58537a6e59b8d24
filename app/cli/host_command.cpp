#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <thread>

#include "cli/commands.h"
#include "suites/keyword/host.h"

namespace limno {

// Requests are read on a thread of their own, so that the runner's death is noticed in mid-measurement too.
Exit hostCommand(const Invocation& call) {
  std::mutex mutex;
  std::condition_variable arrived;
  std::deque<std::string> requests;
  std::thread([&] {
    for (std::string line; std::getline(std::cin, line);) {
      const std::lock_guard lock(mutex);
      requests.push_back(line);
      arrived.notify_one();
    }
    std::_Exit(EXIT_SUCCESS);
  }).detach();

  serveHost(
      [&] {
        std::unique_lock lock(mutex);
        arrived.wait(lock, [&] { return !requests.empty(); });
        std::string request = std::move(requests.front());
        requests.pop_front();
        return request;
      },
      [&](const std::string& reply) { call.console.print(reply + '\n'); });
}

}  // namespace limno
