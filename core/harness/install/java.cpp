#include "harness/install/java.h"

#include <filesystem>

#include "base/atomic_file.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "base/phrase.h"
#include "base/programs.h"
#include "base/resources.h"
#include "harness/plan/budget.h"
#include "text/strings.h"

namespace limno {

std::string findJava() {
  const std::string home = environmentVariable("JAVA_HOME");
  if (home.empty()) return findProgram("java");
  const std::string java = absolutePath(joinPath(home, "bin/java"));
  return pathExists(java) ? java : "";
}

std::optional<uint64_t> javaVersionOf(const std::string& java) {
  std::error_code ignored;
  const std::string release =
      std::filesystem::canonical(java, ignored).parent_path().parent_path() / "release";
  if (java.empty() || !pathExists(release)) return {};
  constexpr std::string_view kStart = "JAVA_VERSION=\"";
  const MappedFile file(release);
  for (std::string_view line : splitAt(file.bytes(), '\n')) {
    if (!line.starts_with(kStart)) continue;
    // Java 8 calls itself 1.8.
    line.remove_prefix(kStart.size() + (line.substr(kStart.size()).starts_with("1.") ? 2 : 0));
    return parseWholeNumber(line.substr(0, line.find_first_not_of("0123456789")));
  }
  return {};
}

std::string whyNoJava(JavaVersions fitting) {
  const std::string java = findJava();
  const std::optional<uint64_t> version = javaVersionOf(java);
  if (!java.empty() && (!version || (*version >= fitting.oldest && *version <= fitting.newest))) return {};
  const std::string wanted = fitting.oldest == fitting.newest
                                 ? std::to_string(fitting.oldest)
                                 : phrase("{} to {}", fitting.oldest, fitting.newest);
  return java.empty() ? phrase("it needs Java {}, on the PATH or in JAVA_HOME", wanted)
                      : phrase("it needs Java {}, but {} is Java {}; set JAVA_HOME to another", wanted, java,
                               version.value_or(0));
}

Readiness withJava(const Readiness& readiness, JavaVersions fitting) {
  const std::string cause = readiness.ready ? whyNoJava(fitting) : "";
  return cause.empty() ? readiness : Readiness{false, readiness.version, cause};
}

std::string javaHeapSize(const Setup& setup) {
  return fmt::format("{}m", memoryBudgetOf(setup) / 5 * 4 >> 20U);
}

std::vector<std::string> jarsIn(const std::string& folder) {
  std::vector<std::string> jars;
  for (const std::string& name : namesInFolder(folder)) {
    if (name.ends_with(".jar")) jars.push_back(joinPath(folder, name));
  }
  return jars;
}

// The compiler and the jar tool run as modules, which a runtime often has even if it lacks javac and jar.
std::string buildStreamJob(const std::vector<std::string>& classes, const std::vector<std::string>& jars,
                           const std::string& folder, const Job& job) {
  std::vector<std::string> compile{findJava(),   "-XX:TieredStopAtLevel=1",
                                   "-m",         "jdk.compiler/com.sun.tools.javac.Main",
                                   "-proc:none", "-nowarn",
                                   "-d",         "classes",
                                   "-cp",        joined(jars, ":")};
  for (const std::string& name : classes) {
    compile.push_back(name + ".java");
    writeFileAtomically(joinPath(folder, compile.back()), resourceText("engines/stream/" + compile.back()));
  }
  try {
    runToEnd(compile, job.quiet(), {.folder = folder});
    runToEnd({findJava(), "-m", "jdk.jartool/sun.tools.jar.Main", "cf", "job.jar", "-C", "classes", "."},
             job.quiet(), {.folder = folder});
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        phrase("the job can't be compiled, which takes a JDK of version 17 or later: {}", error.what()));
  }
  return joinPath(folder, "job.jar");
}

}  // namespace limno
