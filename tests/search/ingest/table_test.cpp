#include "support/importing.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> linksOf(const Files& files, const ImportOptions& options = {}) {
  std::vector<std::string> links;
  for (const auto& [from, to, references] : importFiles(files, options).links)
    links.push_back(fmt::format("{}={} {}", from, to, references));
  return links;
}

const Files kShop{{"customers.csv", "id,name,age\n1,Ada,2\n2,\"Ben, Jr.\",1\n"},
                  {"orders.csv", "id,Customer ID,quantity\n1,2.0,1\n2,2,2\n"}};

TEST(Table, MakesANodeOfEachRowAndLinksByNames) {
  EXPECT_THAT(nodesOf(kShop),
              ElementsAre("customers 'Ada' 1 2 ada ->", "customers 'Ben, Jr.' 1 2 ben jr -> 2 3",
                          "orders '1 · 2.0 · 1' 0 1 1 2 -> 1", "orders '2 · 2 · 2' 2 2 2 -> 1"));
  EXPECT_THAT(linksOf(kShop), ElementsAre("orders.Customer ID=customers.id 2"));
  EXPECT_EQ(importFiles(kShop).format, "table");
}

TEST(Table, FindsLinksOfEveryUsualKind) {
  EXPECT_THAT(linksOf({{"customer.csv", "c_custkey,c_name\n1,a\n2,b\n"},
                       {"orders.csv", "o_orderkey,o_custkey\n1,2\n2,2\n"}}),
              ElementsAre("orders.o_custkey=customer.c_custkey 2"));
  EXPECT_THAT(linksOf({{"categories.csv", "id,title\n1,a\n2,b\n"}, {"items.csv", "id,category\n1,2\n"}}),
              ElementsAre("items.category=categories.id 1"));
  EXPECT_THAT(linksOf({{"airports.csv", "iata,city\nOSL,Oslo\nRIX,Riga\n"},
                       {"flights.csv", "day,from\nMon,OSL\nMon,RIX\n"}}),
              ElementsAre("flights.from=airports.iata 2"));
  EXPECT_THAT(linksOf({{"staff.csv", "id,name,manager_id\n1,a,\n2,b,1\n"}}),
              ElementsAre("staff.manager_id=staff.id 1"));
  EXPECT_THAT(linksOf({{"a.csv", "id,count\n1,2\n2,1\n"}, {"b.csv", "id,a_id\n1,77\n2,88\n"}}),
              ElementsAre());
}

TEST(Table, PrefersTheKeyInTheSameFolderAndTheTableWithNames) {
  const std::string orders = "id,customer_id\n1,1\n";
  EXPECT_THAT(linksOf({{"eu/customers.csv", "id,name,city\n1,a,b\n"},
                       {"eu/orders.csv", orders},
                       {"us/customers.csv", "id,name\n1,c\n"},
                       {"us/orders.csv", orders}}),
              ElementsAre("orders.customer_id=customers.id 1", "orders(2).customer_id=customers(2).id 1"));
  EXPECT_THAT(linksOf({{"basics.tsv", "tconst\tprimaryTitle\ntt1\ta\n"},
                       {"principals.tsv", "tconst\tordering\tjob\ntt1\t1\tb\n"}}),
              ElementsAre("principals.tconst=basics.tconst 1"));
}

TEST(Table, DropsNoFirstRowInSilence) {
  EXPECT_THAT(importFiles({{"t.csv", "Ann,Oslo\nBob,Rome\n"}}).notes,
              ElementsAre("t.csv: took 'Ann, Oslo' for the header; if it is data, say --header no"));
  EXPECT_EQ(nodesOf({{"t.csv", "1,Ann\n3,Cy,Oslo\n4,Di,Rome\n"}}).size(), 3U);
}

TEST(Table, TakesCorrections) {
  EXPECT_THAT(linksOf(kShop, {.links = {"orders.Customer ID=", "orders.quantity=customers.age"}}),
              ElementsAre("orders.quantity=customers.age 2"));
  EXPECT_THAT(importError(kShop, {.links = {"orders.quantty=customers.id"}}),
              HasSubstr("did you mean 'orders.quantity'?"));
  EXPECT_THAT(importError(kShop, {.links = {"orders.id"}}), HasSubstr("table.column=table.key"));
}

TEST(Table, LinksImdbsFilesInWhichAQuoteIsText) {
  const Files imdb{
      {"name.basics.tsv",
       "nconst\tprimaryName\tbirthYear\tknownForTitles\nnm01\tAda\t\\N\ttt01,tt03\nnm02\tBen\t1970\t\\N\n"},
      {"title.akas.tsv", "titleId\tordering\ttitle\ntt01\t1\tUne\ntt01\t2\tEins\n"},
      {"title.basics.tsv",
       "tconst\ttitleType\tprimaryTitle\tstartYear\ntt01\tmovie\t\"Odd\t1990\ntt02\tshort\tTwo\t\\N\ntt03\tmo"
       "vie\tEnd\"\t1992\n"},
      {"title.crew.tsv", "tconst\tdirectors\twriters\ntt01\tnm01,nm02\t\\N\ntt02\tnm02\tnm01\n"},
      {"title.episode.tsv", "tconst\tparentTconst\ntt02\ttt03\n"},
      {"title.principals.tsv", "tconst\tordering\tnconst\ntt03\t1\tnm01\ntt03\t2\tnm02\n"}};
  EXPECT_THAT(
      linksOf(imdb),
      ElementsAre(
          "name.basics.knownForTitles=title.basics.tconst 2", "title.akas.titleId=title.basics.tconst 2",
          "title.crew.tconst=title.basics.tconst 2", "title.crew.directors=name.basics.nconst 3",
          "title.crew.writers=name.basics.nconst 1", "title.episode.tconst=title.basics.tconst 1",
          "title.episode.parentTconst=title.basics.tconst 1", "title.principals.tconst=title.basics.tconst 2",
          "title.principals.nconst=name.basics.nconst 2"));
  EXPECT_THAT(nodesOf(imdb),
              testing::IsSupersetOf({testing::StartsWith("title.basics '\"Odd' 1990 movie odd tt01 ->"),
                                     testing::StartsWith("title.basics 'Two' short tt02 two ->")}));
  EXPECT_EQ(linksOf(imdb, {.limit = 1}).size(), 9U);
  EXPECT_EQ(nodesOf(imdb, {.limit = 1}).size(), 6U);
}

TEST(Table, AnOddQuoteBetweenTabsSwallowsNoRows) {
  EXPECT_EQ(nodesOf({{"t.tsv", "name\tsize\n\"a\t1\nb\t2\nc\"\t3\n"}}).size(), 3U);
}

TEST(Table, IsTheSameHoweverItWasSaved) {
  const std::vector<std::string> right{"t 'Café' 1 5 cafe ->", "t 'b' 2 b ->"};
  for (const char* text :
       {"id,name,price\n1,Café,5\n2,b,\n", "\xEF\xBB\xBFID;NAME;Price\r\n\r\n1;Caf\xE9;5\r\n;;\r\n2;b;",
        "id\tname\tprice\n1\t\"Café\"\t5\n2\tb\t\n", "Prices of today,,\n,,\nid,name,price\n1,Café,5\n2,b,\n",
        "sep=|\nid|name|price\n1|Café|5\n2|b|\n",
        "My prices, as of today\n\nid,name,price\n1,Café,5\n2,b\n"}) {
    EXPECT_EQ(nodesOf({{"t.csv", text}}), right) << text;
  }
}

TEST(Table, SaysWhenItGuessedThatThereIsNoHeader) {
  const Files files{{"t.csv", "1,Ada\n2,Ben\n"}};
  EXPECT_THAT(warningsOf(importFiles(files)), ElementsAre(HasSubstr("--header yes or --header no")));
  EXPECT_EQ(nodesOf(files).size(), 2U);
  EXPECT_EQ(nodesOf(files, {.header = true}).size(), 1U);
  EXPECT_THAT(warningsOf(importFiles(files, {.header = false})), ElementsAre());
}

TEST(Table, WarnsOfWhatDoesNotFit) {
  EXPECT_THAT(warningsOf(importFiles(
                  {{"a.csv", "id,name\n1,x\n2,y\n2,z\n3,v,extra\n"}, {"b.csv", "a_id\n1\n2\n9\n"}})),
              ElementsAre("a.csv:4: a key of a.id came before, so links go to its first row",
                          "a.csv:5: a row has more fields than the header; its words are kept",
                          "b.csv:4: a value of b.a_id is not in a.id, so it links to nothing"));
}

TEST(Table, LinksDbgensFilesThoughTheyHaveNoHeader) {
  const Files files{{"nation.tbl", "0|ALGERIA|0|a comment|\n1|BRAZIL|1|another|\n"},
                    {"region.tbl", "0|AFRICA|large|\n1|AMERICA|long|\n"}};
  EXPECT_THAT(linksOf(files), ElementsAre(HasSubstr("n_regionkey")));
}

}  // namespace
}  // namespace limno
