#pragma once

#include <cstddef>
#include <functional>

// These functions wrap oneTBB, which keeps its headers out of ours. Exceptions reach the caller.
namespace limno {

constexpr int kMostThreads = 1024;

int hardwareThreads();

// Runs the work with this many threads for all that it does in parallel; 0 means one per core.
void runWithThreads(int threads, const std::function<void()>& work);

// Returns how many threads parallel work started from here may use.
size_t availableThreads();

// Covers [0, count) with calls body(begin, end), each of at most `grain` items.
void parallelFor(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body);

void parallelInvoke(const std::function<void()>& first, const std::function<void()>& second);

}  // namespace limno
