#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/install/installation.h"

namespace limno {

// Parts of resources/engines/jars.txt; the others are named after their formats.
constexpr std::string_view kS3Part = "s3";
constexpr std::string_view kStreamPart = "stream";

enum class SparkUse : uint8_t { Tables, Stream };

// Spark from PyPI, and the jars from Maven that a set-up needs beside it.
class SparkPackages {
 public:
  explicit SparkPackages(const Setup& setup, SparkUse use = SparkUse::Tables);

  Readiness readiness() const;
  // With `everything`, all other parts too. A part that fails keeps no other from being installed.
  void install(bool everything, const Job& job) const;

  std::string python() const { return spark_.path("bin/python"); }
  // Of its parts.
  std::vector<std::string> jars() const;
  std::vector<std::string> ownJars() const;
  // "iceberg 1.11.0"; empty for plain Parquet.
  std::string formatVersion() const;

 private:
  std::vector<std::string> artifactsOf(std::string_view part) const;
  Installation installationOf(std::string_view part) const;

  Installation spark_;
  std::string format_;
  std::vector<std::string> parts_;
};

}  // namespace limno
