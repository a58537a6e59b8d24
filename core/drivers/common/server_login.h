#pragma once

#include "harness/plan/setup.h"

namespace limno {

// Throws InputError unless the set-up's keys for logging in go together.
void checkLoginKeys(const Setup& setup);
// Throws InputError unless the set-up has this key, without which its engine can't find the server.
void checkNamesServer(const Setup& setup, const char* key);
// Throws EngineError if a password or token would leave this machine without TLS. No ${VARIABLE} may be left.
void checkLoginIsGuarded(const Setup& setup);

}  // namespace limno
