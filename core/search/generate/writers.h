#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"

// This header declares the generators' `write` functions and the helpers that they share.
namespace limno {

void writePapers(uint64_t scale, uint64_t seed, const std::string& path, const Job& job);
void writeMovies(uint64_t scale, uint64_t seed, const std::string& path, const Job& job);
void writeLogs(uint64_t scale, uint64_t seed, const std::string& path, const Job& job);

// Returns the paths of the movies, the ratings and the tags, in that order.
std::vector<std::string> movieFilesIn(const std::string& folder);

// Throws InputError unless the scale is from 1 to kLargestGeneratedScale.
void checkGeneratedScale(uint64_t scale);

// Call this for every record. Only some of the calls report to the job.
void reportGenerated(const Job& job, uint64_t done, uint64_t scale);

struct RecordSource {
  std::string_view head;
  std::function<void(std::string&)> appendNext;
  std::string_view foot;
};

// Checks the scale and the path, and writes one file of `scale` records.
void writeRecords(const RecordSource& source, uint64_t scale, const std::string& path, const Job& job);

}  // namespace limno
