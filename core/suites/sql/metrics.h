#pragma once

#include "harness/samples/glossary.h"
#include "suites/sql/keys.h"

// The sql suite uses these names for its steps and metrics in samples.
namespace limno {

constexpr const char* kLoadStep = "load";
constexpr const char* kQueryStep = "query";
constexpr const char* kClientsStep = "clients";
constexpr const char* kArrivalsStep = "arrivals";
constexpr const char* kMonthStep = "month";
// This group of the load is a set-up's `prepare`. No table has a space in its name.
constexpr const char* kPrepareGroup = "prepare SQL";
constexpr const char* kCost = "cost";
constexpr const char* kGeometricMean = "geomean";
constexpr const char* kCpuTime = "cpu";
// A run on the user's own tables has no scale, and uses this as its scaleName.
constexpr const char* kOwnTables = "tables";

Glossary sqlGlossary();

}  // namespace limno
