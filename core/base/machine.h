#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace limno {

std::string limnoVersion();

// Returns what a measurement depends on besides the plan: versions, build, processor, memory and system.
std::map<std::string, std::string> describeMachine();

// Returns the machine's memory, or the container's limit where that is lower. Tests pass another `root` for
// /proc and /sys.
uint64_t usableMemoryBytes(const std::string& root = {});

// Returns the most memory that this process has held in RAM so far.
uint64_t peakMemoryBytes();
uint64_t currentMemoryBytes();

// Says whether those two figures include the pages of files that are mapped for reading.
#ifdef __APPLE__
constexpr bool kMemoryCountsMappedFiles = false;
#else
constexpr bool kMemoryCountsMappedFiles = true;
#endif

// Returns the path of a program that is installed beside the running one.
std::string siblingProgram(const std::string& name);

}  // namespace limno
