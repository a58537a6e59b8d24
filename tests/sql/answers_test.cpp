#include "base/json.h"
#include "base/random.h"
#include "sql/result_match.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string differenceUnder(const std::string& sql, const std::string& answer, const std::string& other) {
  return differenceOf(rowsFrom(answer), rowsFrom(other), orderingOf(sql, {"a", "b"}), 1e-9);
}

TEST(SqlValues, AreTheSameAsTheRulesSay) {
  const std::vector<std::tuple<const char*, const char*, bool>> cases{
      {"1", "1.0", true},
      {"1", "true", true},
      {"9007199254740993", "9007199254740992", false},
      {"1000000.0", "1000000.0005", true},
      {"1000000.0", "1000000.002", false},
      {"1e-12", "0", true},
      {R"({"decimal": "0.33"})", "0.3333333", true},
      {R"({"decimal": "0.34"})", "0.3333333", false},
      {R"({"decimal": "0.33"})", R"({"decimal": "0.333333"})", true},
      {R"({"decimal": "0.33"})", R"({"decimal": "0.34"})", false},
      {R"({"decimal": "-0.00"})", R"({"decimal": "0.00"})", true},
      {"3", "3.4", false},
      {"7", R"("7")", false},
      {"null", R"("")", false},
      {"null", "0", false},
      {R"("a")", R"("a ")", false},
      {R"("2026-01-31T09:47:00.500")", R"("2026-01-31 09:47:00.5 UTC")", true},
      {R"("2026-01-31 00:00:00")", R"("2026-01-31")", true}};
  for (const auto& [first, second, same] : cases) {
    const SqlValue one = valueFromJson(Json::parse(first));
    const SqlValue other = valueFromJson(Json::parse(second));
    EXPECT_EQ(isSameValue(one, other, 1e-9), same) << first << " and " << second;
    EXPECT_EQ(isSameValue(other, one, 1e-9), same) << second << " and " << first;
  }
}

TEST(SqlAnswers, OrderCountsOnlyAsFarAsItIsAskedFor) {
  EXPECT_EQ(differenceUnder("SELECT a, b FROM t", "[[1,1],[2,2]]", "[[2,2],[1,1]]"), "");
  EXPECT_THAT(differenceUnder("SELECT a, b FROM t ORDER BY a", "[[1,1],[2,2]]", "[[2,2],[1,1]]"),
              HasSubstr("another order"));
  EXPECT_EQ(differenceUnder("SELECT a, b FROM t ORDER BY a", "[[1,1],[1,2]]", "[[1,2],[1,1]]"), "");
  EXPECT_EQ(differenceUnder("SELECT a, b FROM t ORDER BY a", "[[null,1],[1,2]]", "[[1,2],[null,1]]"), "");
}

TEST(SqlAnswers, RoundingMayBreakATie) {
  EXPECT_EQ(
      differenceUnder("TABLE t ORDER BY a, b", "[[0.3,1],[0.3,2]]", "[[0.29999999999999993,2],[0.3,1]]"), "");
}

TEST(SqlAnswers, ADecimalKeyTiesAtTheLimitAsAFloatingOneDoes) {
  const char* decimals = R"([[{"decimal": "0.50"}, 1], [{"decimal": "0.50"}, 2]])";
  const char* reals = "[[0.5, 1], [0.5, 2]]";
  EXPECT_EQ(differenceUnder("TABLE t ORDER BY a, b LIMIT 2", decimals, reals), "");
  EXPECT_EQ(differenceUnder("TABLE t ORDER BY a, b LIMIT 2", reals, decimals), "");
}

TEST(SqlAnswers, AnExpectedNumberIsAsExactAsItIsWritten) {
  const auto against = [](const char* answer, const char* expected) {
    return differenceOf(rowsFrom(answer), typedLike(rowsFrom(expected), rowsFrom(answer)), {}, 1e-9);
  };
  EXPECT_NE(against(R"([[{"decimal": "123456789024.59"}]])", R"([["123456789100.00"]])"), "");
  EXPECT_EQ(against("[[3.5015569836]]", R"([["3.501557"], [null]])"), "");
  EXPECT_NE(against("[[3.5015569836]]", R"([["3.501556"]])"), "");
}

TEST(SqlAnswers, AnExpectedNumberMayBeSpelledInAnyWay) {
  const ResultSet answer =
      rowsFrom(R"([[{"decimal": "-0.50"}, 7], [{"decimal": "0.00"}, 0], [{"decimal": "10.05"}, 100]])");
  const ResultSet expected = rowsFrom(R"([["-.50", "007"], [".00", "-0"], ["+10.05", "100."]])");
  EXPECT_EQ(differenceOf(answer, typedLike(expected, answer), {}, 1e-9), "");
}

TEST(SqlAnswers, RowsTiedAtTheLimitNeedOnlyTheSameKeys) {
  const std::string sql = "SELECT a, b FROM t ORDER BY a LIMIT 3";
  EXPECT_EQ(differenceUnder(sql, "[[1,1],[2,5],[2,6]]", "[[1,1],[2,7],[2,8]]"), "");
  EXPECT_THAT(differenceUnder(sql, "[[1,1],[2,5],[2,6]]", "[[1,9],[2,5],[2,6]]"),
              HasSubstr("(1, 1), where the nearest is (1, 9)"));
  EXPECT_NE(differenceUnder(sql, "[[1,1],[2,5],[2,6]]", "[[1,1],[2,5],[3,6]]"), "");
  // Nothing was cut off here.
  EXPECT_NE(differenceUnder(sql, "[[1,1],[2,5]]", "[[1,1],[2,7]]"), "");
  EXPECT_THAT(differenceUnder("SELECT a, b FROM t ORDER BY c LIMIT 1", "[[1,1]]", "[[2,2]]"),
              HasSubstr("select every ORDER BY key"));
}

TEST(SqlAnswers, DoubledAndMissingRowsAreFound) {
  EXPECT_NE(differenceUnder("TABLE t", "[[1,1],[1,1],[2,2]]", "[[1,1],[2,2],[2,2]]"), "");
  EXPECT_EQ(differenceUnder("TABLE t", "[[1,1]]", "[[1,1],[2,2]]"), "it has 1 rows, not 2");
  EXPECT_EQ(differenceUnder("TABLE t", "[[1,1]]", "[[1]]"), "it has 2 columns, not 1");
}

TEST(SqlAnswers, AnyShuffleIsTheSameAndAnyChangeIsNot) {
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    ResultSet answer{{"a", "b"}};
    for (uint64_t rows = 1 + random.below(12); rows > 0; --rows)
      answer.rows.push_back({random.below(4) == 0 ? SqlValue() : textValue(std::to_string(random.below(3))),
                             realValue(static_cast<double>(random.below(4)) / 3)});
    ResultSet other = answer;
    random.shuffleFront(other.rows, other.rows.size());
    for (SqlRow& row : other.rows) row[1].number += static_cast<double>(random.below(9)) * 1e-12;
    EXPECT_EQ(differenceOf(answer, other, {}, 1e-9), "");
    other.rows[random.below(other.rows.size())][1].number += 0.001;
    EXPECT_NE(differenceOf(answer, other, {}, 1e-9), "");
  }
}

TEST(SqlOrdering, FindsTheOutermostKeysAmongTheColumns) {
  const auto keysOf = [](const std::string& sql) { return orderingOf(sql, {"a", "total"}).keys; };
  EXPECT_THAT(keysOf("SELECT a, sum(b) AS total FROM t GROUP BY a ORDER BY SUM(b) DESC NULLS LAST, 1"),
              ElementsAre(1, 0));
  EXPECT_THAT(keysOf("(SELECT * FROM t ORDER BY t.\"total\")"), ElementsAre(1));
  EXPECT_THAT(
      keysOf("SELECT a, rank() OVER (ORDER BY a) total FROM (SELECT * FROM t ORDER BY a) -- ORDER BY a"),
      ElementsAre());
  EXPECT_THAT(keysOf("SELECT a, total FROM t ORDER BY a, c, total"), ElementsAre(0));
  const Ordering paged =
      orderingOf("SELECT a FROM t ORDER BY a OFFSET 5 ROWS FETCH FIRST 10 ROWS ONLY", {"a"});
  EXPECT_EQ(paged.limit, 10);
  EXPECT_TRUE(paged.hasOffset);
  EXPECT_THAT(paged.keys, ElementsAre(0));
}

TEST(SqlStatements, MayOnlyRead) {
  EXPECT_EQ(readingStatement("SELECT ';', \"insert into\" FROM t; -- drop table t\n", "q.sql"),
            "SELECT ';', \"insert into\" FROM t");
  for (const char* sql :
       {"DROP TABLE t", "/* select */ DELETE FROM t", "WITH x AS (DELETE FROM t RETURNING *) TABLE x",
        "WITH x AS (SELECT 1) INSERT INTO t TABLE x", "WITH x AS (SELECT 1) UPDATE t SET a = 1",
        "SELECT * INTO copy FROM t", "FROM t INSERT OVERWRITE TABLE u SELECT *"}) {
    EXPECT_THAT(inputErrorOf([&] { readingStatement(sql, "q.sql"); }), HasSubstr("may only read")) << sql;
  }
  EXPECT_THAT(inputErrorOf([] { readingStatement("SELECT\n1;\nSELECT 2", "q.sql"); }),
              HasSubstr("q.sql:2: a file holds one query"));
  // Each hides the rest from a reader of another dialect.
  for (const std::string start :
       {"$$it's$$", "$a$ $$ ' $a$", "E'\\''", "'\\''", "/* /* */ ' */ 1", "1 -- a\r"})
    EXPECT_THAT(inputErrorOf([&] { readingStatement("SELECT " + start + "; COPY t TO 'x'", "q.sql"); }),
                HasSubstr("second statement"))
        << start;
  EXPECT_THAT(inputErrorOf([] { readingStatement("-- later", "q.sql"); }), HasSubstr("holds no query"));
}

TEST(SqlStatements, AnyTextIsReadOrRefused) {
  const std::vector<std::string> words{"select", "(", ")",  "order", "by",    "limit", "1",
                                       ",",      "'", "\"", "--",    "\n",    "/*",    ";",
                                       "a",      ".", "as", "fetch", "offset"};
  Random random(3);
  for (int round = 0; round < 5000; ++round) {
    std::string sql;
    for (uint64_t count = random.below(12); count > 0; --count)
      sql += words[random.below(words.size())] + " ";
    inputErrorOf([&] { readingStatement(sql, "q.sql"); });
    EXPECT_THAT(orderingOf(sql, {"a"}).keys, testing::Each(0)) << sql;
  }
}

}  // namespace
}  // namespace limno
