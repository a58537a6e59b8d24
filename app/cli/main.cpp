#include <atomic>
#include <csignal>

#include "base/error.h"
#include "base/parallel.h"
#include "cli/command_line.h"

namespace limno {
namespace {

std::atomic<bool> interrupted = false;

// A second signal of the same kind ends the program at once.
void stopGentlyOnSignals() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited{};
    sigaction(signal, nullptr, &inherited);
    const bool underNohup = signal == SIGHUP && inherited.sa_handler == SIG_IGN;
    if (!underNohup) sigaction(signal, &action, nullptr);
  }
}

Exit execute(int argc, char** argv) {
  Console console;
  try {
    Arguments arguments;
    const Command command = parseCommandLine(argc, argv, arguments);
    if (command == nullptr) return Exit::Done;
    if (command != hostCommand) stopGentlyOnSignals();
    const Job job(interrupted, [&](const Progress& progress) { console.showProgress(progress); });
    Exit exit = Exit::Failed;
    runWithThreads(arguments.threads.value_or(0), [&] { exit = command({arguments, console, job}); });
    return exit;
  } catch (const Canceled&) {
    console.note("interrupted");
    return Exit::Interrupted;
  } catch (const InputError& error) {
    console.error(error.what());
    return Exit::BadInput;
  } catch (const std::bad_alloc&) {
    console.error("out of memory");
    return Exit::Failed;
  } catch (const std::exception& error) {
    console.error(error.what());
    return Exit::Failed;
  }
}

}  // namespace
}  // namespace limno

int main(int argc, char** argv) {
  return static_cast<int>(limno::execute(argc, argv));
}
