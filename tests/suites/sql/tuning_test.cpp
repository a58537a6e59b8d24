#include "harness/plan/plan_file.h"
#include "report/profiles/findings.h"
#include "suites/sql/tuning/compared_columns.h"
#include "suites/sql/tuning/tuning_views.h"
#include "support/sql_runs.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ComparedColumns, AreThoseThatAnIndexCouldServe) {
  const ConditionScope scope{{"id", "shop", "day", "date", "paid"}, "s", false, {"town"}};
  for (const auto& [conditions, columns] : std::vector<std::pair<std::string, std::string>>{
           {"day >= DATE '2026-01-01' AND day < '2026-02-01' AND s.shop = 7", "shop day"},
           {"5 < id AND shop IN (1, 2) AND day BETWEEN 1 AND 2", "shop id"},
           {"shop + 1 = 2 AND 3 * id = 9 AND abs(day) = 1 AND date(day) = 1", ""},
           {"shop <> 1 AND id != 2 AND day NOT IN (1) AND day < paid", ""},
           {"other.shop = 1 AND id = town AND day = other.town", ""}})
    EXPECT_EQ(joined(comparedColumns(sqlTokens(conditions), scope), " "), columns) << conditions;
  EXPECT_THAT(comparedColumns(sqlTokens("(one.id = shop)"), {scope.columns}), ElementsAre("shop"));
}

class SqlTuning : public SqlRunTest {
 protected:
  SqlTuning() {
    std::string rows = "id,shop,amount\n";
    for (int id = 0; id < 12'000; ++id) rows += fmt::format("{},{},{}\n", id, id % 3000, id % 7);
    folder.write("data/visit.csv", rows);
    folder.write("q/each.sql",
                 "SELECT sum((SELECT sum(amount) FROM visit AS v WHERE one.id = v.shop)) FROM visit AS one "
                 "WHERE id + 0 < 9");
  }

  // The runs are real, but a query's time is what `secondsOf` says for its set-up.
  Tuning tune(const std::function<double(const Plan&, const limno::Setup&)>& secondsOf, double budget = 600) {
    const auto measure = [&](const Plan& plan) {
      RecordedRun result = runToItsEnd(workspace, plan, {}, {});
      for (Sample& sample : result.samples) {
        if (sample.queryNumber > 0)
          sample.value = secondsOf(plan, *std::ranges::find(plan.setups, sample.setup, &limno::Setup::name));
      }
      return result;
    };
    return tunePlan(parsePlan(shopPlan + "queries.only = 'each'", folder.path("plan.toml")),
                    {"", budget, measure});
  }

  static double quickerWithLayout(const Plan& /*plan*/, const limno::Setup& setup) {
    return setup.layouts.empty() ? 8 : 2;
  }

  const std::string cure = R"(layout.visit.indexes = [["shop"]])";
};

TEST_F(SqlTuning, FindingsGiveTheLinesThatEndThem) {
  folder.write("q/few.sql", "SELECT id FROM visit WHERE amount > 5 AND shop = 3 ORDER BY id = 1");
  const std::string plan = shopPlan + "queries.only = ['each', 'few']\n[[setup]]\nengine = 'sqlite'\n";
  const RecordedRun plain = run(plan);
  EXPECT_THAT(suggestionsOf(plain.profiles.at(0)), ElementsAre(cure));
  EXPECT_EQ(findingsOf(plain.profiles.at(0)).back(), "Try in its set-up: " + cure);
  EXPECT_THAT(suggestionsOf(plain.profiles.at(1)),
              ElementsAre(R"(layout.visit.indexes = [["shop", "amount"]])"));
  for (const Profile& profile : run(plan + cure).profiles) EXPECT_THAT(suggestionsOf(profile), ElementsAre());
}

TEST_F(SqlTuning, AConfirmedLayoutGoesIntoThePlan) {
  const Tuning tuning = tune(quickerWithLayout);
  ASSERT_TRUE(tuning.hasGain());
  EXPECT_THAT(planText(tuning.plan), HasSubstr(cure));
  EXPECT_THAT(tuningText(tuning),
              testing::AllOf(HasSubstr("Run 3 confirms"), HasSubstr("Gain on each: 4 times as fast"),
                             HasSubstr("Price: the load goes from")));
  const Confirmation confirmation = tuning.setups.at(0).confirmation.value_or(Confirmation());
  EXPECT_GT(confirmation.bytes.after, confirmation.bytes.before);
}

TEST_F(SqlTuning, ALuckyTryIsNotConfirmed) {
  const Tuning tuning = tune([](const Plan& plan, const limno::Setup& setup) {
    return plan.setups.size() == 1 ? quickerWithLayout(plan, setup) : 8;
  });
  EXPECT_THAT(tuningText(tuning),
              HasSubstr("does not confirm the gain in fresh trials: the queries are not clearly faster"));
  EXPECT_THAT(tuning.plan.setups.at(0).layouts, ElementsAre());
}

TEST_F(SqlTuning, SaysWhyItHasFoundNothing) {
  EXPECT_THAT(tuningText(tune([](const auto&...) { return 8.0; })), HasSubstr("too little gain"));
  EXPECT_THAT(tuningText(tune(quickerWithLayout, 0)), HasSubstr("left no time: 1"));
}

}  // namespace
}  // namespace limno
