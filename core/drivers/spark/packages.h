#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/install/installation.h"

namespace limno {

// These name two parts of resources/engines/jars.txt. Spark's other parts are named after their formats.
constexpr std::string_view kS3Part = "s3";
constexpr std::string_view kStreamPart = "stream";

enum class SparkUse : uint8_t { Tables, Stream };

// This class installs and finds Spark from PyPI, and the jars from Maven that a set-up needs beside it.
class SparkPackages {
 public:
  explicit SparkPackages(const Setup& setup, SparkUse use = SparkUse::Tables);

  Readiness readiness() const;
  // With `everything`, it installs all parts, needed or not. A part that fails does not stop the others.
  void install(bool everything, const Job& job) const;

  std::string python() const { return spark_.path("bin/python"); }
  // Returns the jars from Maven that the set-up needs. ownJars() returns those that come with Spark.
  std::vector<std::string> jars() const;
  std::vector<std::string> ownJars() const;
  // Returns a text such as "iceberg 1.11.0", or an empty one for plain Parquet.
  std::string formatVersion() const;

 private:
  std::vector<std::string> artifactsOf(std::string_view part) const;
  Installation installationOf(std::string_view part) const;

  Installation spark_;
  std::string format_;
  std::vector<std::string> parts_;
};

}  // namespace limno
