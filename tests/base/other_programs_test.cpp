#include "base/other_programs.h"

#include <gtest/gtest.h>
#include <unistd.h>

namespace limno {
namespace {

constexpr int kShell = 10;
constexpr int kLimno = 20;
constexpr int kBuild = 30;

ProcessTable atStart() {
  return {{1, {.group = 1}},
          {kShell, {.parent = 1, .group = kShell}},
          {kLimno, {.parent = kShell, .group = kLimno}},
          {kBuild, {.parent = kShell, .group = kBuild, .ownSeconds = 1, .endedChildrensSeconds = 100}},
          {31, {.parent = kBuild, .group = kBuild, .ownSeconds = 2}}};
}

TEST(OtherPrograms, IncludeThoseThatCameAndWent) {
  ProcessTable atEnd = atStart();
  atEnd.erase(31);
  atEnd[kBuild].endedChildrensSeconds += 2 + 7;
  EXPECT_EQ(secondsOfOthers(atStart(), atEnd, kLimno), 7);
}

TEST(OtherPrograms, AreNotHiddenByAnOldOneThatEnds) {
  ProcessTable atEnd = atStart();
  atEnd.erase(kBuild);
  atEnd.erase(31);
  atEnd[40] = {.parent = kShell, .group = 40, .ownSeconds = 5};
  EXPECT_EQ(secondsOfOthers(atStart(), atEnd, kLimno), 5);
}

TEST(OtherPrograms, LeaveOutOurEnginesWhileTheyRunAndOnceTheyAreKilled) {
  ProcessTable atEnd = atStart();
  atEnd[50] = {.parent = kLimno, .group = 50, .ownSeconds = 9};
  atEnd[51] = {.parent = 50, .group = 50, .ownSeconds = 9};
  atEnd[61] = {.parent = 1, .group = 60, .ownSeconds = 9};
  atEnd[70] = {.hasEnded = true, .parent = 1, .group = 70, .ownSeconds = 9};
  atEnd[1].endedChildrensSeconds = 9;
  EXPECT_EQ(secondsOfOthers(atStart(), atEnd, kLimno), 0);
}

#ifdef __linux__
TEST(ProcessStatus, HasTheParentAndTheGroup) {
  const ProcessStatus status = processStatusOf(getpid()).value_or(ProcessStatus{.hasEnded = true});
  EXPECT_FALSE(status.hasEnded);
  EXPECT_EQ(status.parent, getppid());
  EXPECT_EQ(status.group, getpgrp());
}
#endif

}  // namespace
}  // namespace limno
