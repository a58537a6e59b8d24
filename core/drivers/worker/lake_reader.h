#pragma once

#include "capabilities/sql_engine.h"
#include "harness/driver.h"

namespace limno {

// These functions serve a driver whose worker reads Iceberg and Delta tables, which a TableStore writes or
// finds.

bool hasStoredFormat(const Setup& setup);
// Returns the library that writes such a format, or else `engine`.
std::string storesWriterOf(const std::string& format, const std::string& engine);
// Throws InputError for a key of a lake in a set-up of another format, or for a lake that the store can't
// reach.
void checkLakeReader(const Setup& setup);
// Returns `readiness` unchanged, unless the set-up needs the store and that is missing.
Readiness withTableStore(Readiness readiness, const Setup& setup);

std::unique_ptr<SqlEngine> startLakeReader(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job);

}  // namespace limno
