#pragma once

#include <functional>

#include "capabilities/sql_engine.h"
#include "support/sql_runs.h"

namespace limno {

// Every driver of the sql suite must pass this. Starting some engines takes long, so their other tests call
// these functions on an engine that they have anyway.

// Covers types, NULLs, zones, names and texts in any script, and a profile. It loads the table `n` too.
void expectConformingTables(SqlEngine& engine, const EngineQuirks& quirks = {});

constexpr const char* kEndlessQuery =
    "SELECT sum((a.i + b.i + c.i + d.i) % 7) FROM n AS a, n AS b, n AS c, n AS d";

// Cuts an endless query on `n` short, by Cancel or else by a deadline. Returns whether the engine goes on,
// and then checks that it does.
bool cutQueryShort(SqlEngine& engine, bool byCancel, const std::string& endless = kEndlessQuery);

}  // namespace limno
