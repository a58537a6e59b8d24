#include "harness/install/package_tools.h"

#include <algorithm>
#include <cctype>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/programs.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string projectNeeding(const std::vector<std::string>& artifacts) {
  std::string dependencies;
  for (const std::string& artifact : artifacts) {
    const size_t first = artifact.find(':');
    const size_t last = artifact.rfind(':');
    dependencies += fmt::format(
        "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>",
        artifact.substr(0, first), artifact.substr(first + 1, last - first - 1), artifact.substr(last + 1));
  }
  return "<project><modelVersion>4.0.0</modelVersion><groupId>limno</groupId><artifactId>jars</artifactId>"
         "<version>1</version><dependencies>" +
         dependencies + "</dependencies></project>";
}

}  // namespace

void installWithPip(const std::vector<std::string>& requirements, const std::string& folder, const Job& job,
                    PipSources sources) {
  const std::string python = findProgram("python3");
  if (python.empty())
    throw std::runtime_error(phrase("python3 is not on the PATH; install it with its venv module"));
  job.report(phrase("Making a Python environment"));
  runToEnd({python, "-m", "venv", folder}, job);
  job.report(phrase("Installing {}", joined(requirements, ", ")));
  std::vector<std::string> command{joinPath(folder, "bin/python"),
                                   "-m",
                                   "pip",
                                   "install",
                                   "--no-input",
                                   "--disable-pip-version-check",
                                   sources == PipSources::Refused ? "--only-binary=:all:" : "--use-pep517"};
  command.insert(command.end(), requirements.begin(), requirements.end());
  runToEnd(command, job.quiet());
}

void installWithMaven(const std::vector<std::string>& artifacts, const std::string& folder, const Job& job,
                      MavenScope scope) {
  const std::string maven = findProgram("mvn");
  if (maven.empty()) throw std::runtime_error(phrase("mvn is not on the PATH; install Maven"));
  makeFolders(folder);
  const auto run = [&](const std::string& goal, const std::string& choice) {
    runToEnd({maven, "--batch-mode", "--quiet", "--strict-checksums",
              "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:" + goal, choice,
              "-DoutputDirectory=" + joinPath(folder, scope == MavenScope::Unpacked ? "unpacked" : "jars")},
             job.quiet(), {.folder = folder});
  };
  if (scope == MavenScope::WithDependencies) {
    job.report(phrase("Installing {}", artifacts.front()));
    writeFileAtomically(joinPath(folder, "pom.xml"), projectNeeding(artifacts));
    return run("copy-dependencies", "-DincludeScope=runtime");
  }
  for (const std::string& artifact : artifacts) {
    job.report(phrase("Installing {}", artifact));
    run(scope == MavenScope::Unpacked ? "unpack" : "copy", "-Dartifact=" + artifact);
  }
}

void installWithConda(const std::string& package, const std::string& version, const std::string& folder,
                      const Job& job) {
  const std::string conda = findConda();
  if (conda.empty()) throw std::runtime_error(phrase("none of micromamba, mamba and conda is on the PATH"));
  job.report(phrase("Installing {} {}", package, version));
  runToEnd({conda, "create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel",
            "conda-forge", package + "=" + version},
           job.quiet());
}

std::string findConda() {
  for (const char* name : {"micromamba", "mamba", "conda"}) {
    if (std::string path = findProgram(name); !path.empty()) return path;
  }
  return {};
}

}  // namespace limno
