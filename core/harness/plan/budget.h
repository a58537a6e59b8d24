#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/plan/setup.h"

namespace limno {

// A set-up's budget is its cores and its memory. Each driver divides the memory as its engine's manual
// advises for a machine of that size.

// Reads an amount such as "8 GB" or "1.5 GiB".
std::optional<double> bytesIn(const std::string& text);
// Throws InputError unless the text is an amount of memory, such as "8 GB", that an engine could run in.
void checkMemory(const std::string& text);
// Returns the set-up's memory in bytes. The default is half of what this machine or container has.
uint64_t memoryBudgetOf(const Setup& setup);
// Returns the number of cores that the set-up's processes are held to, or 0 if they are not held.
int pinnedCoresOf(const Setup& setup);
// Returns the budget as a run records it, in English.
std::string budgetText(const Setup& setup);

}  // namespace limno
