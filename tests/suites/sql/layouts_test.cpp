#include "harness/plan/plan_file.h"
#include "harness/plan/plan_review.h"
#include "support/sql_runs.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class SqlLayouts : public SqlRunTest {
 protected:
  static double loadFigure(const RecordedRun& run, const std::string& setup, const std::string& group,
                           const std::string& metric) {
    const auto found = std::ranges::find_if(run.samples, [&](const Sample& sample) {
      return sample.setup == setup && sample.step == "load" && sample.group == group &&
             sample.metric == metric;
    });
    return found == run.samples.end() ? -1 : found->value.value_or(-1);
  }
};

TEST_F(SqlLayouts, AreWrittenAsTheyAreRead) {
  const Plan plan = parsePlan(shopPlan + R"toml(
[[setup]]
engine = "spark-iceberg"
layout.Sale = {partition_by = ["Months( Sold On )", "item"], sort_by = "price", buckets = 2, bucket_by = "item"}
layout."*".compression = "zstd"
layout."größe".file_size = "64 MB"
prepare = ["CACHE TABLE item -- it is small", "ANALYZE TABLE item COMPUTE STATISTICS"]
price = {per_hour = 2.5, per_gb_month = 0.02}
[matrix]
settings."spark.sql.adaptive.enabled" = [true, false]
)toml",
                              folder.path("plan.toml"));
  const limno::Setup& setup = plan.setups.at(0);
  EXPECT_EQ(layoutOf(setup.layouts, "sale"),
            (Layout{{}, {"month(sold_on)", "item"}, {"price"}, 2, "item", "zstd"}));
  EXPECT_EQ(layoutOf(setup.layouts, "größe").fileBytes(), 64'000'000);
  EXPECT_THAT(setup.prepare, HasSubstr("small\n;\nANALYZE"));
  EXPECT_EQ(checkedPlan(plan), plan);
}

TEST_F(SqlLayouts, OneThatCannotBeHadIsRefused) {
  for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
           {"engine = 'sqlite', layout.sale.buckets = 4",
            "layout.sale: sqlite has nothing for 'buckets'; it takes indexes, sort_by"},
           {"engine = 'duckdb', layout.sale.indexes = 'id'",
            "duckdb with the format parquet has nothing for 'indexes'"},
           {"engine = 'spark-delta', layout.sale.partition_by = 'month(day)'",
            "delta partitions only by whole columns"},
           {"engine = 'spark-delta', layout.'*'.file_size = '1 MB'", "delta has nothing for 'file_size'"},
           {"engine = 'postgres', layout.sale.partition_by = ['id', 'item']", "either one column"},
           {"engine = 'spark-iceberg', layout.sale.partition_by = 'week(day)'", "neither a column nor"},
           {"engine = 'sqlite', layout.sale.indexes = ['id', 'item']", "is one with two names"},
           {"engine = 'sqlite', layout.indexes = [['id']]", "as in layout.NAME.indexes"},
           {"engine = 'sqlite', layout.'*'.sort_by = 'id'", "takes only 'compression'"},
           {"engine = 'sqlite', layout.sales.sort_by = 'id'", "no table 'sales'; did you mean 'sale'"},
           {"engine = 'sqlite', layout.sale.sort_by = 'prize'", "no column 'prize'; did you mean 'price'"},
           {"engine = 'sqlite', database = 'x.db', prepare = 'DROP TABLE sale'",
            "only for a set-up that loads"}})
    EXPECT_THAT(check(shopPlan + "setup = {" + keys + "}"), HasSubstr(message));
  EXPECT_THAT(check(toyPlan + "setup = {engine = 'sqlite', price.per_hour = 1}"),
              HasSubstr("'price', which is not for the keyword suite"));
}

TEST_F(SqlLayouts, TwoShareARunAndPayForThemselves) {
  folder.write("q/first.sql", "SELECT id FROM sale WHERE price > 0 LIMIT 1");
  folder.write("q/first.expected.csv", "id\n5\n");
  folder.write("q/item.sql", "SELECT id FROM sale WHERE item = 3");
  const RecordedRun result =
      run(shopPlan +
          "queries.only = ['first', 'item']\nengines = 'sqlite'\n"
          "setup = {name = 'laid', engine = 'sqlite', layout.sale = {indexes = 'item', sort_by = 'price'}}");
  EXPECT_THAT(checksOf(result, "laid"),
              ElementsAre("load ok row counts", "first ok expected result", "item ok other set-ups"));
  EXPECT_THAT(result.profiles, Contains(testing::Field(&Profile::raw, HasSubstr("(item=?)"))).Times(1));
  EXPECT_GT(loadFigure(result, "laid", "sale", "size"), loadFigure(result, "sqlite", "sale", "size"));
}

TEST_F(SqlLayouts, PrepareCountsInTheLoadOfEachTrial) {
  folder.write("q/count.summed.sql", "SELECT n FROM counted");
  const RecordedRun result =
      run("suite = 'sql'\nsource = 'data'\nqueries = {folder = 'q', only = 'count'}\nrepetitions = "
          "5\nengines = 'sqlite'\n"
          "setup = {name = 'summed', engine = 'sqlite', prepare = '"
          "CREATE TABLE kept AS SELECT price FROM sale; CREATE TEMP TABLE counted AS SELECT count(price) AS "
          "n FROM kept'}");
  EXPECT_THAT(checksOf(result, "summed"), ElementsAre("load ok row counts", "count ok other set-ups"))
      << detailsOf(result);
  EXPECT_GT(loadFigure(result, "summed", "prepare SQL", "size"), 0);
  EXPECT_EQ(loadFigure(result, "summed", "", "size"),
            loadFigure(result, "sqlite", "", "size") + loadFigure(result, "summed", "prepare SQL", "size"));
  EXPECT_THAT(check(shopPlan + "setup = {engine = 'sqlite', prepare = 'DROP TABLE nothing_here'}"),
              HasSubstr("its 'prepare': no such table"));
}

TEST_F(SqlLayouts, AMatrixMakesEachCombination) {
  const std::string text =
      shopPlan +
      "engines = ['sqlite', 'duckdb']\n[matrix]\nsetups = 'sqlite'\nsettings.cache_size = [10, 20]\n"
      "layout.sale.indexes = [[], [['item', 'price']]]\n";
  const Plan plan = parsePlan(text, folder.path("plan.toml"));
  const std::vector<limno::Setup> setups = sweptSetups(plan);
  EXPECT_THAT(namesOf(setups),
              ElementsAre("sqlite-no-indexes-cache_size=10", "sqlite-no-indexes-cache_size=20",
                          "sqlite-item+price-cache_size=10", "sqlite-item+price-cache_size=20", "duckdb"));
  EXPECT_THAT(setups[3].layouts.at("sale").indexes, ElementsAre(ElementsAre("item", "price")));
  EXPECT_EQ(setups[3].settings.at("cache_size"), "20");
  EXPECT_THAT(whatPlanWouldRun(plan), HasSubstr("cache_size"));
  EXPECT_THAT(checksOf(run(shopPlan + "matrix.settings.cache_size = [10, 20]"), "sqlite-cache_size=20"),
              Contains("top ok other set-ups"));
}

TEST_F(SqlLayouts, AMatrixThatDoesNotFitIsRefused) {
  for (const auto& [lines, message] : std::vector<std::pair<std::string, std::string>>{
           {"matrix.format = ['native', 'parquet']",
            "does not fit 'sqlite': the engine 'sqlite' takes no 'format'. Its 'setups'"},
           {"matrix.settings.s3_secret_access_key = ['a', 'b']", "holds a secret"},
           {"matrix.command = ['rm']", "can't sweep 'command'"},
           {"matrix.settings.a = []", "lists no value"},
           {"matrix.setups = 'sqlit'", "did you mean 'sqlite'"},
           {"matrix.settings = {a = [1, 2, 3, 4, 5], b = [1, 2, 3, 4, 5], c = [1, 2, 3, 4, 5]}",
            "at most 100"}})
    EXPECT_THAT(check(shopPlan + "engines = ['duckdb', 'sqlite']\n" + lines), HasSubstr(message));
}

}  // namespace
}  // namespace limno
