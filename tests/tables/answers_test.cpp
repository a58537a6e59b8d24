#include "base/json.h"
#include "base/random.h"
#include "base/wire.h"
#include "support/sql_runs.h"
#include "tables/answers/lawful_differences.h"
#include "tables/answers/result_match.h"
#include "tables/sql/script.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string differenceUnder(const std::string& sql, const std::string& answer, const std::string& other) {
  return differenceOf(rowsFrom(answer), rowsFrom(other), orderingOf(sql, {"a", "b"}), {});
}

bool couldTie(const std::string& sql, const std::string& answer, const std::string& other) {
  return couldBeTies(rowsFrom(answer), rowsFrom(other), orderingOf(sql, {"a", "b"}), {});
}

std::vector<size_t> columnsOf(const Ordering& ordering) {
  std::vector<size_t> columns;
  for (const SortKey& key : ordering.selectedKeys()) columns.push_back(*key.column);
  return columns;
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
      {R"("2026-01-31 00:00:00")", R"("2026-01-31")", true},
      {R"("2026-02-01 01:30:00.5+02:00")", R"("2026-01-31T23:30:00.5Z")", true},
      {R"("2026-01-31 10:00:00-05")", R"("2026-01-31 10:00:00")", false},
      {R"("10:00:00.500000")", R"("10:00:00.5")", true},
      {R"("10:00:00.5")", R"("10:00:00")", false},
      {R"({"decimal": "9007199254740993.00"})", "9007199254740992", false},
      {R"({"interval": "PT5M"})", R"("0:05:00")", true},
      {R"({"interval": "1 day 02:30:00"})", R"({"interval": "P1DT9000.000000S"})", true},
      {R"({"interval": "-1 02:30:00.000"})", R"("-2 days, 21:30:00")", true},
      {R"({"interval": "1 year 6 mons"})", R"({"interval": "1-6"})", true},
      {R"({"interval": "-00:05:00"})", R"({"interval": "00:05:00"})", false},
      {R"({"interval": "PT5M"})", "300", false},
      {R"({"char": "a  "})", R"("a")", true},
      {R"({"char": "a  "})", R"(" a")", false},
      {"[1, 2]", R"("{1,2}")", true},
      {"[1, 2]", "[2, 1]", false},
      {"[1, null]", R"("[1, NULL]")", true},
      {"[]", R"("{}")", true},
      {R"([["a b", "it's"], [null, "NULL"]])", R"("{{\"a b\",it's},{NULL,\"NULL\"}}")", true},
      {R"(["007"])", "[7]", false},
      {R"("10:00:00+02")", R"("08:00:00+00:00")", true},
      {R"([{"decimal": "1.50"}, 0.30000000000000004])", R"(["1.5", 0.3])", true},
      {R"({"a": 1, "b": true})", R"({"b": 1, "a": 1})", true},
      {R"({"a": 1, "b": "x"})", R"json("(1,x)")json", true},
      {R"({"a": 1})", R"({"b": 1})", false}};
  for (const auto& [first, second, same] : cases) {
    const SqlValue one = valueFromJson(Json::parse(first));
    const SqlValue other = valueFromJson(Json::parse(second));
    EXPECT_EQ(isSameValue(one, other, {}), same) << first << " and " << second;
    EXPECT_EQ(isSameValue(other, one, {}), same) << second << " and " << first;
    EXPECT_TRUE(isSameValue(fromWire<SqlValue>(toWire(one)), one, {})) << first;
  }
}

TEST(SqlValues, DifferByNoMoreThanRoundingExplains) {
  const auto same = [](const char* sql, uint64_t rows, double answer, const char* expected) {
    Tolerance tolerance = Tolerance::forQuery(sql, kDefaultTolerance, false);
    tolerance.rows = rows;
    return isSameValue(realValue(answer), exactValue(expected), tolerance);
  };
  const char* sum = "SELECT sum(price) FROM t";
  EXPECT_FALSE(same(sum, 1, 56586554400.74, "56586554400.73"));
  EXPECT_FALSE(same(sum, 6'000'000, 56586554400.83, "56586554400.73"));
  EXPECT_TRUE(same(sum, 6'000'000, 56586554400.7391, "56586554400.73"));
  EXPECT_FALSE(same("SELECT product, sum(price) FROM log WHERE exp(a) > 1 GROUP BY 1", 9, 56586554450.73,
                    "56586554400.73"));
  EXPECT_FALSE(same("SELECT sum(CAST(price AS decimal(9,2))) FROM t", 9, 5.04, "5.0"));
  EXPECT_FALSE(same(sum, 9, 100.54, "100.5"));
  EXPECT_TRUE(same("SELECT avg(price) FROM t", 9, 100.54, "100.5"));
  EXPECT_FALSE(same(sum, 9, 2e-12, "1e-12"));
  EXPECT_TRUE(same("SELECT sum(a - b) FROM t", 9, 2e-12, "0"));
  EXPECT_TRUE(isSameValue(realValue(5e10), realValue(5e10 + 50), {.share = 1e-6}));
}

TEST(SqlValues, AnyTextIsReadOrLeft) {
  const std::vector<std::string> pieces{"{",
                                        "}",
                                        "[",
                                        "]",
                                        "(",
                                        ")",
                                        ",",
                                        "\"",
                                        "'",
                                        "\\",
                                        "1",
                                        "-",
                                        ":",
                                        " ",
                                        "P",
                                        "T",
                                        "D",
                                        "day",
                                        "2026-01-31 10:00:00",
                                        "+",
                                        ".",
                                        "\xff"};
  Random random(5);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (uint64_t count = random.below(9); count > 0; --count) text += pieces[random.below(pieces.size())];
    for (const SqlValue& value : {nestedValue(text), intervalValue(text), paddedValue(text)})
      EXPECT_TRUE(isSameValue(value, textValue(text), {})) << text;
  }
  EXPECT_EQ(nestedValue(std::string(100'000, '[')).kind, SqlValue::Kind::Text);
}

TEST(SqlAnswers, OrderCountsOnlyAsFarAsItIsAskedFor) {
  EXPECT_EQ(differenceUnder("SELECT a, b FROM t", "[[1,1],[2,2]]", "[[2,2],[1,1]]"), "");
  EXPECT_THAT(differenceUnder("SELECT a, b FROM t ORDER BY a", "[[1,1],[2,2]]", "[[2,2],[1,1]]"),
              HasSubstr("another order"));
  EXPECT_EQ(differenceUnder("SELECT a, b FROM t ORDER BY a", "[[1,1],[1,2]]", "[[1,2],[1,1]]"), "");
  EXPECT_EQ(differenceUnder("SELECT a, b FROM t ORDER BY a", "[[null,1],[1,2]]", "[[1,2],[null,1]]"), "");
  EXPECT_NE(differenceUnder("TABLE t ORDER BY a NULLS LAST", "[[null,1],[1,2]]", "[[1,2],[null,1]]"), "");
  EXPECT_NE(differenceUnder("TABLE t ORDER BY a", "[[1,1],[null,1],[2,2]]", "[[1,1],[2,2],[null,1]]"), "");
  EXPECT_NE(differenceUnder("TABLE t ORDER BY a, b", "[[0.5,2],[0.5,1]]", "[[0.5,1],[0.5,2]]"), "");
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
    return differenceOf(rowsFrom(answer), typedLike(rowsFrom(expected), rowsFrom(answer)), {}, {});
  };
  EXPECT_NE(against(R"([[{"decimal": "123456789024.59"}]])", R"([["123456789100.00"]])"), "");
  EXPECT_EQ(against("[[3.5015569836]]", R"([["3.501557"]])"), "");
  EXPECT_NE(against("[[3.5015569836]]", R"([["3.501556"]])"), "");
  const Tolerance average = Tolerance::forQuery("SELECT avg(x) FROM t", kDefaultTolerance, false);
  EXPECT_TRUE(isSameValue(exactValue("35691.129209074398"), exactValue("35691.129209074395"), average));
  EXPECT_FALSE(isSameValue(exactValue("35691.129309074398"), exactValue("35691.129209074395"), average));
}

TEST(SqlAnswers, AnExpectedNumberMayBeSpelledInAnyWay) {
  const ResultSet answer =
      rowsFrom(R"([[{"decimal": "-0.50"}, 7], [{"decimal": "0.00"}, 0], [{"decimal": "10.05"}, 100]])");
  const ResultSet expected = rowsFrom(R"([["-.50", "007"], [".00", "-0"], ["+10.05", "100."]])");
  EXPECT_EQ(differenceOf(answer, typedLike(expected, answer), {}, {}), "");
}

TEST(SqlAnswers, OnlyRowsWithTheKeysOfTheLastCouldBeTies) {
  const std::string sql = "SELECT a, b FROM t ORDER BY a LIMIT 3";
  EXPECT_NE(differenceUnder(sql, "[[1,1],[2,5],[2,6]]", "[[1,1],[2,7],[2,8]]"), "");
  EXPECT_TRUE(couldTie(sql, "[[1,1],[2,5],[2,6]]", "[[1,1],[2,7],[2,8]]"));
  EXPECT_THAT(differenceUnder(sql, "[[1,1],[2,5],[2,6]]", "[[1,9],[2,5],[2,6]]"),
              HasSubstr("(1, 1), where the nearest is (1, 9)"));
  EXPECT_FALSE(couldTie(sql, "[[1,1],[2,5],[2,6]]", "[[1,9],[2,5],[2,6]]"));
  EXPECT_FALSE(couldTie(sql, "[[1,1],[2,5],[2,6]]", "[[1,1],[2,5],[3,6]]"));
  // Nothing was cut off here.
  EXPECT_FALSE(couldTie(sql, "[[1,1],[2,5]]", "[[1,1],[2,7]]"));
  EXPECT_TRUE(couldTie("SELECT a, b FROM t ORDER BY c LIMIT 1", "[[1,1]]", "[[2,2]]"));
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
    EXPECT_EQ(differenceOf(answer, other, {}, {}), "");
    other.rows[random.below(other.rows.size())][1].number += 0.001;
    EXPECT_NE(differenceOf(answer, other, {}, {}), "");
  }
}

TEST(SqlAnswers, ManyListsMatchInAnyOrderAndSpelling) {
  ResultSet lists{{"a"}};
  ResultSet texts{{"a"}};
  for (int row = 0; row < 5000; ++row) {
    lists.rows.push_back({valueFromJson(Json::array({row, "x"}))});
    texts.rows.push_back({textValue(fmt::format("{{{},x}}", row * 7 % 5000))});
  }
  EXPECT_EQ(differenceOf(lists, texts, {}, {}), "");
}

TEST(SqlOrdering, FindsTheOutermostKeysAmongTheColumns) {
  const auto keysOf = [](const std::string& sql) { return columnsOf(orderingOf(sql, {"a", "total"})); };
  EXPECT_THAT(keysOf("SELECT a, sum(b) AS total FROM t GROUP BY a ORDER BY SUM(b) DESC NULLS LAST, 1"),
              ElementsAre(1, 0));
  EXPECT_THAT(keysOf("(SELECT * FROM t ORDER BY t.\"total\")"), ElementsAre(1));
  EXPECT_THAT(
      keysOf("SELECT a, rank() OVER (ORDER BY a) total FROM (SELECT * FROM t ORDER BY a) -- ORDER BY a"),
      ElementsAre());
  EXPECT_THAT(keysOf("SELECT a, total FROM t ORDER BY a, c, total"), ElementsAre(0));
  EXPECT_THAT(keysOf("SELECT a, total FROM t ORDER BY ALL"), ElementsAre(0, 1));
  EXPECT_EQ(orderingOf("SELECT a FROM t LIMIT 5, 10", {"a"}).offset, 5);
  EXPECT_EQ(orderingOf("SELECT a FROM t LIMIT 2 + 3", {"a"}).limit, Ordering::kUnknown);
  EXPECT_FALSE(orderingOf("SELECT a FROM t ORDER BY a FETCH FIRST 2 ROWS WITH TIES", {"a"}).limit);
  const Ordering paged =
      orderingOf("SELECT a FROM t ORDER BY a OFFSET 5 ROWS FETCH FIRST 10 ROWS ONLY", {"a"});
  EXPECT_EQ(paged.limit, 10);
  EXPECT_EQ(paged.offset, 5);
  EXPECT_THAT(columnsOf(paged), ElementsAre(0));
}

TEST(SqlOrdering, WidensAQueryByItsKeysAndRows) {
  const auto widened = [](const std::string& sql) {
    return widenedQuery(sql, orderingOf(sql, {"a"}), 99).value_or("none");
  };
  EXPECT_EQ(widened("(SELECT a FROM t GROUP BY a ORDER BY count(*) DESC, 1 LIMIT 3 OFFSET 2) -- top"),
            "SELECT a, count(*) AS limno_key_1 FROM t GROUP BY a ORDER BY count(*) DESC, 1 LIMIT 99");
  EXPECT_EQ(widened("SELECT b IS DISTINCT FROM c a FROM t ORDER BY d FETCH FIRST ROW ONLY"),
            "SELECT b IS DISTINCT FROM c a, d AS limno_key_1 FROM t ORDER BY d FETCH FIRST 99 ROWS ONLY");
  EXPECT_EQ(widened("SELECT DISTINCT a FROM t ORDER BY b LIMIT 1"), "none");
  EXPECT_THAT(
      limitedSubqueries("WITH x AS (SELECT 1), y AS (TABLE x LIMIT 1) SELECT (TABLE y LIMIT 2) LIMIT 3"),
      ElementsAre("WITH x AS (SELECT 1) TABLE x LIMIT 1",
                  "WITH x AS (SELECT 1), y AS (TABLE x LIMIT 1) TABLE y LIMIT 2"));
}

// Returns the first query, once it has passed for an engine of any dialect.
std::string readingStatement(const std::string& sql, const std::string& path) {
  const ScriptQuery query =
      queriesOfScript(splitStatements(sql, SqlQuoting::Standard), path, SqlQuoting::Standard).front();
  for (const SqlQuoting quoting : {SqlQuoting::Postgres, SqlQuoting::Spark})
    checkReads(query.sql, {path, query.line}, quoting);
  return query.sql;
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
  EXPECT_THAT(inputErrorOf([] { readingStatement("SELECT\n1;\nDROP TABLE t", "q.sql"); }),
              HasSubstr("q.sql:3: a query may only read"));
  // Each hides the rest from a reader of another dialect.
  for (const std::string start :
       {"$$it's$$", "$a$ $$ ' $a$", "E'\\''", "'\\''", "/* /* */ ' */ 1", "1 -- a\r"})
    EXPECT_THAT(inputErrorOf([&] { readingStatement("SELECT " + start + "; COPY t TO 'x'", "q.sql"); }),
                HasSubstr("second statement"))
        << start;
  EXPECT_THAT(inputErrorOf([] { readingStatement("-- later", "q.sql"); }), HasSubstr("holds no query"));
}

TEST(SqlStatements, AnyTextIsReadOrRefused) {
  const std::vector<std::string> words{"select", "(",     ")",      "order", "by",   "limit", "1",    ",",
                                       "'",      "\"",    "--",     "\n",    "/*",   ";",     "a",    ".",
                                       "as",     "fetch", "offset", "with",  "from", "/",     "first"};
  Random random(3);
  for (int round = 0; round < 5000; ++round) {
    std::string sql;
    for (uint64_t count = random.below(12); count > 0; --count)
      sql += words[random.below(words.size())] + " ";
    inputErrorOf([&] { readingStatement(sql, "q.sql"); });
    EXPECT_THAT(columnsOf(orderingOf(sql, {"a"})), testing::Each(0)) << sql;
    widenedQuery(sql, orderingOf(sql, {"a"}), 9);
    limitedSubqueries(sql);
    dialectRulesFor(sql);
    indeterminacyOf(sql);
  }
}

TEST(Ordering, IsFoundBehindALiteralOfAnyDialect) {
  for (const char* literal : {R"('it\'s')", R"(E'it\'s')", "$$it's$$", R"('C:\')"}) {
    const Ordering ordering =
        orderingOf(fmt::format("SELECT a FROM t WHERE n = {} ORDER BY a LIMIT 5", literal), {"a"});
    EXPECT_EQ(ordering.keys.size(), 1) << literal;
    EXPECT_EQ(ordering.limit, 5) << literal;
  }
}

}  // namespace
}  // namespace limno
