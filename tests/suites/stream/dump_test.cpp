#include "suites/stream/row_dump.h"
#include "support/files.h"

namespace limno {
namespace {

TEST(RowDump, TakesANameThatIsFreeWhenItEnds) {
  const TempFolder folder;
  RowDump dump(folder.path(), {.setup = "duckdb", .scale = 100});
  folder.write("duckdb-100-1.csv", "mine");
  dump.finish();
  EXPECT_EQ(readBytes(folder.path("duckdb-100-1.csv")), "mine");
  EXPECT_THAT(readBytes(folder.path("duckdb-100-2.csv")), testing::StartsWith("event,type,"));
}

}  // namespace
}  // namespace limno
