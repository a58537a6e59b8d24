#include "engines/spark/packages.h"

#include <algorithm>

#include "base/hash.h"
#include "base/paths.h"
#include "base/programs.h"
#include "base/resources.h"
#include "engines/spark/formats.h"
#include "text/strings.h"

namespace limno {
namespace {

bool hasJava() {
  const std::string home = environmentVariable("JAVA_HOME");
  return home.empty() ? !findProgram("java").empty() : pathExists(joinPath(home, "bin/java"));
}

std::string versionIn(const std::string& artifact) {
  return artifact.substr(artifact.rfind(':') + 1);
}

}  // namespace

SparkPackages::SparkPackages(const Setup& setup)
    : spark_("spark", setup.version), format_(setup.option("format", "parquet")) {
  if (!artifactsOf(format_).empty()) parts_.push_back(format_);
  if (setup.option("warehouse").starts_with("s3") || setup.has("s3_endpoint") || setup.has("s3_region"))
    parts_.emplace_back(kS3Part);
}

std::vector<std::string> SparkPackages::artifactsOf(std::string_view part) const {
  const std::string& version = spark_.version();
  const std::string minor = version.substr(0, version.find('.', version.find('.') + 1));
  const std::string start = fmt::format("{} ", part);
  std::vector<std::string> artifacts;
  for (std::string_view pins = resourceText("engines/jars.txt"); !pins.empty();) {
    if (const std::string_view line = takeLine(pins); line.starts_with(start))
      artifacts.push_back(fmt::format(fmt::runtime(line.substr(start.size())), fmt::arg("spark", minor)));
  }
  return artifacts;
}

// Any other pin makes it another installation.
Installation SparkPackages::installationOf(std::string_view part) const {
  const std::vector<std::string> artifacts = artifactsOf(part);
  return {fmt::format("jars-{}", part),
          versionIn(artifacts.front()) + "." + hashText(hashBytes(joined(artifacts, " "))).substr(0, 6)};
}

Readiness SparkPackages::readiness() const {
  Readiness readiness = spark_.readiness();
  for (const std::string& part : parts_) {
    if (spark_.isWhole() && installationOf(part).isWhole()) continue;
    readiness.ready = false;
    if (part == kS3Part) {
      readiness.detail = phrase("its client for S3 is not installed; run '{}'", spark_.command("spark"));
      break;
    }
    readiness.detail = phrase("not installed; run '{}'", spark_.command("spark-" + part));
  }
  if (readiness.ready && !hasJava())
    return {false, readiness.version, phrase("it needs Java 17 or 21, on the PATH or in JAVA_HOME")};
  if (const std::string format = formatVersion(); !format.empty()) readiness.version += ", " + format;
  return readiness;
}

void SparkPackages::install(bool everything, const Job& job) const {
  if (!hasJava()) throw std::runtime_error(phrase("Spark needs Java 17 or 21, on the PATH or in JAVA_HOME"));
  spark_.make(job, [&](const std::string& folder) {
    // Its makers publish no wheel.
    installWithPip({"pyspark==" + spark_.version()}, folder, job, PipSources::Allowed);
  });
  std::vector<std::string> parts = everything ? namesOf(tableFormats()) : parts_;
  if (everything) parts.emplace_back(kS3Part);
  std::vector<std::string> failures;
  for (const std::string& part : parts) {
    if (artifactsOf(part).empty()) continue;
    try {
      installationOf(part).make(
          job, [&](const std::string& folder) { installWithMaven(artifactsOf(part), folder, job); });
    } catch (const std::runtime_error& error) {
      failures.push_back(fmt::format("{}: {}", part, error.what()));
    }
  }
  if (!failures.empty())
    throw std::runtime_error(phrase("Spark is installed, but not {}", joined(failures, "; ")));
}

std::vector<std::string> SparkPackages::jars() const {
  std::vector<std::string> jars;
  for (const std::string& part : parts_) {
    const std::string folder = installationOf(part).path("jars");
    for (const std::string& name : namesInFolder(folder)) jars.push_back(joinPath(folder, name));
  }
  return jars;
}

std::string SparkPackages::formatVersion() const {
  const std::vector<std::string> artifacts = artifactsOf(format_);
  return artifacts.empty() ? "" : format_ + " " + versionIn(artifacts.front());
}

}  // namespace limno
