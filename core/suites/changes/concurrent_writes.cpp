#include "suites/changes/concurrent_writes.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <set>

#include "base/clock.h"
#include "base/phrase.h"
#include "base/random.h"
#include "harness/timing/timing.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr int kMostTries = 50;

// Engines have no error code for this in common.
bool tellsOfConflict(const std::string& error) {
  const std::string text = asciiLowered(error);
  const auto has = [&](const char* words) { return text.find(words) != kNowhere; };
  return std::ranges::any_of(std::array{"conflict", "concurrent", "deadlock", "serializ", "is locked",
                                        "lock wait", "commitfailed", "failed to commit"},
                             has);
}

std::vector<ObservedRead> readUntil(const std::atomic<bool>& isWritten, ChangeEngine& engine, int session,
                                    const Job& job) {
  std::vector<ObservedRead> reads;
  while (reads.empty() || !reads.back().followsCommit) {
    ObservedRead& read = reads.emplace_back(ObservedRead{.followsCommit = isWritten});
    try {
      const ReadResult result = engine.read({}, session, job);
      std::tie(read.seconds, read.state) = std::tie(result.seconds, result.state);
    } catch (const EngineError& error) {
      read.error = error.what();
      break;
    }
  }
  return reads;
}

// Returns the number of conflicts. The random wait keeps two writers from colliding again and again.
int commitWithRetries(ChangeEngine& engine, size_t batch, int session, const Job& job) {
  Random random(batch, "retries");
  for (int conflicts = 0;; ++conflicts) {
    const double start = steadySeconds();
    try {
      engine.write(WriteKind::Contend, batch, session, job);
      return conflicts;
    } catch (const EngineError& error) {
      if (!tellsOfConflict(error.what()) || conflicts + 1 == kMostTries) throw;
    }
    sleepSeconds(std::min(1.0, random.unit() * (steadySeconds() - start) / 2));
  }
}

// ClickHouse and Hudi keep such files beside the data that they are still writing.
bool isScratch(const StoredFile& file) {
  return file.path.find("/tmp_") != kNowhere || file.path.find("/.temp/") != kNowhere;
}

// Raises the flag however the scope is left, as threads that wait for it are joined next.
class FlagRaiser {
 public:
  explicit FlagRaiser(std::atomic<bool>& flag) : flag_(flag) {}
  FlagRaiser(const FlagRaiser&) = delete;
  FlagRaiser& operator=(const FlagRaiser&) = delete;
  ~FlagRaiser() { flag_ = true; }

 private:
  std::atomic<bool>& flag_;
};

}  // namespace

ReadersResult writeBesideReaders(ChangeEngine& engine, WriteKind kind, int readers, const Job& job) {
  std::atomic<bool> isWritten = false;
  std::vector<std::future<std::vector<ObservedRead>>> threads;
  ReadersResult result;
  {
    const FlagRaiser raiser(isWritten);
    for (int session = 1; session <= readers; ++session)
      threads.push_back(std::async(std::launch::async,
                                   [&, session] { return readUntil(isWritten, engine, session, job); }));
    result.seconds = timeOnce([&] { engine.write(kind, 0, 0, job); });
  }
  for (auto& thread : threads) result.readers.push_back(thread.get());
  return result;
}

WritersResult writeAtOnce(ChangeEngine& engine, int writers, size_t batches, const Job& job) {
  const double start = steadySeconds();
  std::vector<std::future<int>> threads;
  threads.reserve(writers);
  for (int writer = 0; writer < writers; ++writer) {
    threads.push_back(std::async(std::launch::async, [&, writer] {
      int conflicts = 0;
      for (size_t batch = writer; batch < batches; batch += writers)
        conflicts += commitWithRetries(engine, batch, writer + 1, job);
      return conflicts;
    }));
  }
  int conflicts = 0;
  for (std::future<int>& thread : threads) conflicts += thread.get();
  return {steadySeconds() - start, conflicts};
}

bool killWrite(ChangeEngine& engine, bool awaitsCommit, double blindSeconds, const Job& job) {
  const StoredFiles before = engine.files(job);
  if (before.changeInPlace && awaitsCommit)
    throw Unsupported(phrase("Limno can't see the moment at which a server commits"));
  std::set<std::pair<std::string, uint64_t>> known;
  for (const StoredFile& file : before.files) known.emplace(file.path, file.bytes);
  const double start = steadySeconds();
  const auto isTime = [&] {
    if (before.changeInPlace) return steadySeconds() - start >= blindSeconds;
    const std::vector<StoredFile> files = engine.files(job).files;
    const auto hasNew = [&](bool isMetadata) {
      return std::ranges::any_of(files, [&](const StoredFile& file) {
        return file.isMetadata == isMetadata && !(isMetadata && isScratch(file)) &&
               !known.contains({file.path, file.bytes});
      });
    };
    if (hasNew(false)) return !awaitsCommit || hasNew(true);
    // Some formats announce a write in their metadata, so only what comes after the data is taken for a
    // commit.
    for (const StoredFile& file : files) {
      if (file.isMetadata) known.emplace(file.path, file.bytes);
    }
    return false;
  };

  std::atomic<bool> isKilled = false;
  std::future<void> writer =
      std::async(std::launch::async, [&] { engine.write(WriteKind::Update, 0, 1, Job(isKilled)); });
  const FlagRaiser raiser(isKilled);
  while (!isKilled && writer.wait_for(std::chrono::microseconds(100)) == std::future_status::timeout) {
    job.checkpoint();
    if (!isTime()) continue;
    engine.killWriter();
    isKilled = true;
  }
  try {
    writer.get();
  } catch (const std::exception&) {
    if (!isKilled) throw;
    return true;
  }
  if (isKilled) engine.restartWriter(job);
  return false;
}

}  // namespace limno
