#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engines/installation.h"

namespace limno {

// The part of resources/engines/jars.txt that is for S3; the others are named after their formats.
constexpr std::string_view kS3Part = "s3";

// Spark from PyPI, and the jars from Maven that a set-up needs beside it.
class SparkPackages {
 public:
  explicit SparkPackages(const Setup& setup);

  Readiness readiness() const;
  // With `everything`, the other formats and S3 too. A part that fails keeps no other from being installed.
  void install(bool everything, const Job& job) const;

  std::string python() const { return spark_.path("bin/python"); }
  std::vector<std::string> jars() const;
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
