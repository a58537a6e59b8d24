#include "suites/sql/table_groups.h"

#include "harness/plan/plan_file.h"
#include "support/files.h"

namespace limno {
namespace {

TEST(SharedTables, NeedAnOwnerWhoseFormatTheEngineReads) {
  const auto faultWith = [](const std::string& owner) {
    return inputErrorOf([&] {
      tableGroupsOf(parsePlan(
          fmt::format(
              "suite = 'sql'\nengines = '{0}'\nsetup = {{name = 'it', engine = 'duckdb', tables_of = '{0}'}}",
              owner),
          ""));
    });
  };
  EXPECT_THAT(faultWith("spark-hudi"), testing::HasSubstr("can't read the hudi tables of 'spark-hudi'"));
  EXPECT_THAT(faultWith("sqlite"), testing::HasSubstr("no set-up of that name that loads"));
}

}  // namespace
}  // namespace limno
