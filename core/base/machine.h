#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace limno {

std::string limnoVersion();

// What a figure depends on besides the plan: versions, build type, processor, memory, system.
std::map<std::string, std::string> describeMachine();

uint64_t machineMemoryBytes();

// The most memory that this process has held in RAM so far.
uint64_t peakMemoryBytes();

// Where a program of ours stands that is installed beside the running one.
std::string siblingProgram(const std::string& name);

}  // namespace limno
