#include <atomic>
#include <csignal>

#include "base/atomic_file.h"
#include "base/child_process.h"
#include "base/clock.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/time_left.h"
#include "base/units.h"
#include "harness/timing/timing.h"
#include "support/files.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Units, ReadNaturally) {
  EXPECT_EQ(formatCount(1234567), "1,234,567");
  EXPECT_EQ(formatCount(999), "999");
  EXPECT_EQ(formatNumber(0.01), "0.0100");
  EXPECT_EQ(formatNumber(9.996), "10.0");
  EXPECT_EQ(formatSeconds(0.0012345), "1.23 ms");
  EXPECT_EQ(formatSeconds(0.9999), "1.00 s");
  EXPECT_EQ(formatSeconds(2e-5), "20 µs");
  EXPECT_EQ(formatSeconds(4321), "4,321 s");
  EXPECT_EQ(formatBytes(15'300'000), "15.3 MB");
  EXPECT_EQ(exactNumber(64000), "64000");
  EXPECT_EQ(exactNumber(0.01), "0.01");
}

TEST(Random, GivesSplitMix64sPublishedSequence) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(AtomicFile, ChangesNothingUntilCommitted) {
  const TempFolder folder;
  const std::string path = folder.write("file", "old");
  {
    AtomicFile file(path);
    file.write(std::string(3'000'000, 'x'));
  }
  EXPECT_EQ(readBytes(path), "old");
  EXPECT_THAT(namesInFolder(folder.path()), ElementsAre("file"));
  writeFileAtomically(path, "new");
  EXPECT_EQ(readBytes(path), "new");
}

TEST(AtomicFile, RemovesWhatAKilledWriterLeftButNotALiveOnes) {
  const TempFolder folder;
  AtomicFile live(folder.path("live"));
  folder.write(".limno-1-0.part", "half");
  folder.write("mine.part", "the user's");
  writeFileAtomically(folder.path("other"), "x");
  live.commit();
  EXPECT_THAT(namesInFolder(folder.path()), ElementsAre("live", "mine.part", "other"));
}

TEST(AtomicFile, CanLetTheFirstWriterWin) {
  const TempFolder folder;
  for (const char* text : {"first", "second"}) {
    AtomicFile file(folder.path("file"));
    file.write(text);
    file.commitAsNew(folder.path("file"));
  }
  EXPECT_EQ(readBytes(folder.path("file")), "first");
  EXPECT_THAT(namesInFolder(folder.path()), ElementsAre("file"));
}

TEST(AtomicFile, RefusesAFolder) {
  const TempFolder folder;
  EXPECT_THAT(inputErrorOf([&] { writeFileAtomically(folder.path(), "x"); }), HasSubstr("is a folder"));
}

TEST(Job, StopsAtACheckpoint) {
  std::atomic<bool> cancel = false;
  const Job job(cancel);
  EXPECT_NO_THROW(job.checkpoint());
  EXPECT_THROW(job.withDeadline(-1).checkpoint(), DeadlinePassed);
  cancel = true;
  EXPECT_THROW(job.quiet().checkpoint(), Canceled);
}

TEST(Parallel, CoversEachItemOnceWithAsManyThreadsAsAsked) {
  std::vector<int> visits(1000);
  runWithThreads(5, [&] {
    EXPECT_EQ(availableThreads(), 5U);
    parallelFor(visits.size(), 7, [&](size_t begin, size_t end) {
      for (size_t i = begin; i < end; ++i) ++visits[i];
    });
  });
  EXPECT_THAT(visits, testing::Each(1));
}

TEST(ChildProcess, TalksInLinesAndTellsHowItEnded) {
  ChildProcess child({"sh", "-c", R"(read -r line; echo "got $line"; echo oops >&2; exit 3)"});
  child.writeLine("$(text)");
  EXPECT_EQ(child.readLine({}), "got $(text)");
  EXPECT_EQ(child.readLine({}), std::nullopt);
  child.writeLine("to no one");
  EXPECT_EQ(child.describeEnd(), "the process ended with exit code 3: oops");
}

TEST(ChildProcess, IsKilledWhenItHangs) {
  ChildProcess child({"sleep", "100"});
  EXPECT_THROW(child.readLine(Job().withDeadline(0.05)), DeadlinePassed);
  EXPECT_EQ(child.finish(), -SIGKILL);
}

TEST(Timing, BatchesOnlyShortWork) {
  double now = 0;
  const auto clock = [&] { return now; };
  const BatchTime slow = timeInBatch([&] { now += 0.25; }, clock);
  EXPECT_EQ(slow.calls, 1);
  EXPECT_EQ(slow.seconds, 0.25);
  const BatchTime quick = timeInBatch([&] { now += 0x1p-13; }, clock);
  EXPECT_EQ(quick.calls, 17);
  EXPECT_EQ(quick.seconds, 0x1p-13);
}

TEST(TimeLeft, ExtrapolatesAndStartsOver) {
  TimeLeft left;
  EXPECT_EQ(left.update(0.0, 10), std::nullopt);
  EXPECT_EQ(left.update(0.25, 12), 6.0);
  EXPECT_EQ(left.update(0.0, 13), std::nullopt);
  EXPECT_EQ(left.update(0.5, 23), 10.0);
}

TEST(Parallel, AFailureBesideALoopDoesNotCutItShort) {
  std::atomic<bool> started = false;
  std::atomic<size_t> visited = 0;
  const auto fail = [&] {
    while (!started) sleepSeconds(0.001);
    throw Canceled();
  };
  const auto loop = [&] {
    started = true;
    sleepSeconds(0.05);
    parallelFor(100, 1, [&](size_t, size_t) { ++visited; });
  };
  EXPECT_THROW(runWithThreads(2, [&] { parallelInvoke(loop, fail); }), Canceled);
  EXPECT_EQ(visited, 100U);
}

}  // namespace
}  // namespace limno
