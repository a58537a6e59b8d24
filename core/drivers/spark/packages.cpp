#include "drivers/spark/packages.h"

#include <algorithm>

#include "base/hash.h"
#include "base/phrase.h"
#include "drivers/common/lake_place.h"
#include "drivers/spark/formats.h"
#include "harness/install/java.h"
#include "harness/install/package_tools.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string versionIn(const std::string& artifact) {
  return artifact.substr(artifact.rfind(':') + 1);
}

// Spark 3 runs on older ones too, but the table formats don't.
JavaVersions javaFor(const Installation& spark) {
  return {17, spark.version().starts_with("3.") ? 17U : 21U};
}

}  // namespace

SparkPackages::SparkPackages(const Setup& setup, SparkUse use)
    : spark_("spark", setup.version), format_(setup.option("format", "parquet")) {
  if (!artifactsOf(format_).empty()) parts_.push_back(format_);
  if (namesS3(setup) || (setup.has("catalog") && !setup.has("warehouse") && !setup.has("schema")))
    parts_.emplace_back(kS3Part);
  if (use == SparkUse::Stream) parts_.emplace_back(kStreamPart);
}

std::vector<std::string> SparkPackages::artifactsOf(std::string_view part) const {
  return pinnedArtifacts(part, spark_.version());
}

// The version includes a hash of all the part's artifacts, so changing any pin gives a new installation.
Installation SparkPackages::installationOf(std::string_view part) const {
  const std::vector<std::string> artifacts = artifactsOf(part);
  return {fmt::format("jars-{}", part),
          versionIn(artifacts.front()) + "." + hashText(hashBytes(joined(artifacts, " "))).substr(0, 6)};
}

Readiness SparkPackages::readiness() const {
  Readiness readiness = spark_.readiness();
  for (const std::string& part : parts_) {
    if (spark_.isComplete() && installationOf(part).isComplete()) continue;
    readiness.ready = false;
    if (part == kS3Part) {
      readiness.detail = phrase("its client for S3 is not installed; run '{}'", spark_.command("spark"));
      break;
    }
    readiness.detail =
        part == kStreamPart
            ? phrase("its client for Kafka is not installed; run '{}'", spark_.command("spark-postgres"))
            : phrase("not installed; run '{}'", spark_.command("spark-" + part));
  }
  if (const std::string format = formatVersion(); !format.empty()) readiness.version += ", " + format;
  return withJava(readiness, javaFor(spark_));
}

void SparkPackages::install(bool everything, const Job& job) const {
  if (const std::string cause = whyNoJava(javaFor(spark_)); !cause.empty())
    throw std::runtime_error("spark: " + cause);
  spark_.make(job, [&](const std::string& folder) {
    // The Spark project publishes no wheel.
    installWithPip({"pyspark==" + spark_.version()}, folder, job, PipSources::Allowed);
  });
  std::vector<std::string> parts = everything ? namesOf(tableFormats()) : parts_;
  if (everything) parts.insert(parts.end(), {std::string(kS3Part), std::string(kStreamPart)});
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
  for (const std::string& part : parts_)
    std::ranges::copy(jarsIn(installationOf(part).path("jars")), std::back_inserter(jars));
  return jars;
}

std::vector<std::string> SparkPackages::ownJars() const {
  return jarsIn(spark_.pythonPackage("pyspark/jars"));
}

std::string SparkPackages::formatVersion() const {
  const std::vector<std::string> artifacts = artifactsOf(format_);
  return artifacts.empty() ? "" : format_ + " " + versionIn(artifacts.front());
}

}  // namespace limno
