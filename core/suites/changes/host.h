#pragma once

#include "capabilities/change_engine.h"
#include "harness/hosting/hosted.h"
#include "suites/changes/concurrent_writes.h"

namespace limno {

// These run in the host.
Timed<std::monostate> timeWrite(ChangeEngine& engine, WriteKind kind, const Job& job);
ReadResult timeRead(ChangeEngine& engine, const TableRead& read, const Job& job);
// `expected` is the answer as JSON.
Timed<Judgement> timeUserQuery(ChangeEngine& engine, const std::string& sql, const std::string& expected,
                               const Job& job);

using ChangesHost =
    Hosted<&startEngine<ChangeEngine>, &ChangeEngine::create, &ChangeEngine::openSessions,
           &ChangeEngine::takeChanges, &timeWrite, &timeRead, &timeUserQuery, &ChangeEngine::timePlanning,
           &ChangeEngine::countKeys, &ChangeEngine::version, &ChangeEngine::files, &ChangeEngine::liveFiles,
           &writeBesideReaders, &writeAtOnce, &killWrite, &ChangeEngine::restartWriter>;

}  // namespace limno
