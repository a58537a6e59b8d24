#include "support/staged_tables.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using TableLayouts = StagingTest;

constexpr const char* kSales = "id bigint, shop varchar, amount bigint\n1,\"north\",10\n2,\"south\",30\n";

TEST_F(TableLayouts, WhatStandsAroundATableIsSkippedAndNamed) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"Sales by shop;;\n;;\nid;shop;amount\n1;north;10\n2;south;30\n", "t.csv:1: skipped the title"},
      {"Sales\nof 2024\nby shop\n\nid,shop,amount\n1,north,10\n2,south,30\n", "t.csv:1: skipped the title"},
      {"Sales, by shop, 2024\n\nid,shop,amount\n1,north,10\n2,south,30\n", "t.csv:1: skipped the title"},
      {"# made by us, today, at noon\nid,shop,amount\n1,north,10\n2,south,30\n",
       "t.csv:1: skipped the title"},
      {"Exported:,2024-01-31,\nBy:,us,\nid,shop,amount\n1,north,10\n2,south,30\n",
       "t.csv:1: skipped the title"},
      {"id,shop,amount\n,,EUR\n1,north,10\n2,south,30\n", "t.csv:2: skipped the row of units"},
      {"id;shop;amount\n1;north;10\n;;\n2;south;30\n;;\n",
       "t.csv:3: skipped rows that are empty or repeat the header: 2"},
      {"id,shop,amount\n1,north,10\nid,shop,amount\n2,south,30\n", "t.csv:3: skipped rows"},
      {"id,shop,amount\n1,north,10\n2,south,30\nTotal,,40\n", "t.csv:4: skipped the totals"},
      {"id,shop,amount\n1,north,10\n2,south,30\n,Summe:,40\n", "t.csv:4: skipped the totals"},
      {"id,shop,amount\n1,north,10\n2,south,30\n,Total,40\n,Average,20\n", "t.csv:4: skipped the totals"},
      {" id | shop  | amount\n----+-------+-------\n  1 | north |     10\n  2 | south |     30\n",
       "t.csv:2: skipped the row of units"},
      {"id\tshop\tamount\nUInt64\tString\tInt32\n1\tnorth\t10\n2\tsouth\t30\n",
       "t.csv:2: skipped the row of units"},
      {"id,shop,amount\n1,north,10\n2,south,30\n\nSource: us, them, 2024\nAll rights reserved\n",
       "t.csv:5: skipped the totals or notes"},
      {"id|shop|amount\n1|north|10\n2|south|30\n(2 rows)\n", "t.csv:4: skipped the totals or notes"},
      {"id,shop,amount,\n1,north,10,\n2,south,30,\n", "skipped column 4"}};
  for (const auto& [file, note] : cases) {
    EXPECT_EQ(read("t.csv", file), kSales) << file;
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(note))) << file;
  }
}

TEST_F(TableLayouts, OtherWaysToWriteItNeedNoWord) {
  for (const char* file :
       {"sep=;\nid;shop;amount\n1;north;10\n2;south;30", "id, shop, amount\n1, north, 10\n2, \"south\", 30\n",
        "id,shop,amount\n\n1,north,10\n\n2,south,30\n\n", "id,shop,amount\n1,north,10,\n2,south,30,\n"}) {
    EXPECT_EQ(read("t.csv", file), kSales) << file;
    EXPECT_THAT(warnings, ElementsAre()) << file;
  }
  EXPECT_EQ(read("t.dat", "id,shop,amount\n1,north,10\n2,south,30\n"), kSales);
  EXPECT_EQ(read("t.dat", "1::a|b\n2::c|d\n"), "column1 bigint, column2 varchar\n1,\"a|b\"\n2,\"c|d\"\n");
  EXPECT_EQ(read("t.tbl", "id|shop|amount|\n1|north|10|\n2|south|30|\n"), kSales);
}

TEST_F(TableLayouts, RowsThatOnlyLookLikeTotalsStay) {
  EXPECT_THAT(read("t.csv", "sex,n\nMale,1\nTotal,1\nMale,2\nTotal,3\n"), testing::EndsWith("\"Total\",3\n"));
  EXPECT_THAT(read("t.csv", "id,n\n1,5\n2,6\n,7\n"), testing::EndsWith("\n,7\n"));
  EXPECT_THAT(read("t.csv", "name,n\nAda Byron,5\nAlan Turing,\n"), testing::EndsWith("\"Alan Turing\",\n"));
  EXPECT_THAT(read("t.csv", "shop,n\na,1\nb,2\n,3\n"),
              HasSubstr("t.csv:4: the row with '3' may hold totals or data"));
  EXPECT_THAT(read("t.csv", "shop,n\na,1\nb,2\nc,4\n,7\n"), testing::EndsWith("\"c\",4\n"));
  EXPECT_THAT(read("t.csv", "shop,n\nN,1\nN Total,1\nS,2\n"), testing::EndsWith("\"S\",2\n"));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("the row 'N Total' (t.csv:3) is read as data")));
  const char* oil = "firm,sales\nShell,380\nBP,240\nTotal,260\n";
  EXPECT_THAT(read("t.csv", oil), AllOf(HasSubstr("t.csv:4"), HasSubstr("skip_last = 0 to keep it")));
  source.skipLast = 0;
  EXPECT_THAT(read("t.csv", oil), testing::EndsWith("\"Total\",260\n"));
  source.skipLast = 2;
  EXPECT_EQ(read("t.csv", oil), "firm varchar, sales bigint\n\"Shell\",380\n");
}

TEST_F(TableLayouts, AFirstRowIsDataOnlyIfItPlainlyIs) {
  EXPECT_EQ(read("t.csv", "1,north\n2,1984\n"), "column1 bigint, column2 varchar\n1,\"north\"\n2,\"1984\"\n");
  EXPECT_THAT(warnings, Contains(HasSubstr("the first row looks like data")));
  EXPECT_EQ(read("t.csv", "land,2023,2024\nDE,1,2\n"),
            "land varchar, _2023 bigint, _2024 bigint\n\"DE\",1,2\n");
  EXPECT_THAT(read("t.csv", "land,1/22/20\nDE,1\nFR,2\n"),
              testing::StartsWith("land varchar, _1_22_20 bigint\n"));
  EXPECT_EQ(read("t.csv", "first,last\nAda,Byron\n"), "first varchar, last varchar\n\"Ada\",\"Byron\"\n");
  EXPECT_EQ(read("t.csv", "n,\n1,2\n3,4\n"), "n bigint, column2 bigint\n1,2\n3,4\n");
  source.schema = {{"first", ColumnType()}, {"last", ColumnType()}};
  for (const char* file : {"Ada,Byron\n", "First,Last\nAda,Byron\n", "last,first\nByron,Ada\n"})
    EXPECT_EQ(read("t.csv", file), "first varchar, last varchar\n\"Ada\",\"Byron\"\n") << file;
}

TEST_F(TableLayouts, MarksWithinValuesAreNoSeparators) {
  EXPECT_EQ(read("t.tsv", "a,b,c\t1\nd,e,f\t2\n"),
            "column1 varchar, column2 bigint\n\"a,b,c\",1\n\"d,e,f\",2\n");
  EXPECT_EQ(read("t.csv", "10,5;3,2\n1,5;4,5\n"), "column1 double, column2 double\n10.5,3.2\n1.5,4.5\n");
  EXPECT_EQ(read("t.csv", "amount\n10,50\n30,75\n"), "amount decimal(18,2)\n10.5\n30.75\n");
  EXPECT_EQ(read("t.csv", "genres\nWar|Drama\nCrime|Noir\n"),
            "genres varchar\n\"War|Drama\"\n\"Crime|Noir\"\n");
  EXPECT_THAT(read("t.csv", "name\nByron, Ada\nTuring, Alan\n"),
              HasSubstr("set skip_first = 1 for a title, or separator"));
  EXPECT_THAT(read("t.csv", "name,\na,x\nb,y\n"), HasSubstr("may be a title, or a header with gaps"));
  source.separator = "\n";
  EXPECT_EQ(read("t.csv", "name\nByron, Ada\n"), "name varchar\n\"Byron, Ada\"\n");
}

TEST_F(TableLayouts, AnEmptyLineIsANullOnlyWithinOneColumn) {
  EXPECT_EQ(read("t.csv", "n\n1\n\n2\n\n"), "n bigint\n1\n\n2\n");
}

TEST_F(TableLayouts, BackslashesAreEscapesWhereTheWholeFileShowsIt) {
  std::string start = "id,name\n";
  for (int id = 0; id < 40'000; ++id) start += fmt::format("{},plain\n", id);
  EXPECT_THAT(read("t.csv", start + R"(1,"\"Red\", the \\ fox")"
                                    "\n"),
              testing::EndsWith(R"(1,"""Red"", the \ fox")"
                                "\n"));
  EXPECT_EQ(read("t.csv", "id,path\n1,\"C:\\dir\\\"\n"), "id bigint, path varchar\n1,\"C:\\dir\\\"\n");
  EXPECT_EQ(read("t.tsv", "id\ttext\n1\ta\\tb\\\\N\n2\t\\N\n3\t\n4\t\"q\"\n5\t\\\\N\n"),
            "id bigint, text varchar\n1,\"a\tb\\N\"\n2,\n3,\"\"\n4,\"\"\"q\"\"\"\n5,\"\\N\"\n");
  EXPECT_EQ(read("t.tsv", "id\tpath\n1\tC:\\Users\\new\n"),
            "id bigint, path varchar\n1,\"C:\\Users\\new\"\n");
  const char* either = "id\tpath\n1\tC:\\temp\n";
  EXPECT_THAT(read("t.tsv", either), AllOf(HasSubstr("t.tsv:2"), HasSubstr("set escape")));
  source.escape = "none";
  EXPECT_THAT(read("t.tsv", either), testing::EndsWith("\"C:\\temp\"\n"));
}

TEST_F(TableLayouts, AnotherEncodingIsNamedOrDeclared) {
  const char* shiftJis = "id,name\n1,\x93\x8C\x8B\x9E\n";
  read("t.csv", shiftJis);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("set 'encoding'")));
  source.encoding = "Shift_JIS";
  EXPECT_EQ(read("t.csv", shiftJis), "id bigint, name varchar\n1,\"東京\"\n");
}

TEST_F(TableLayouts, FoldersAreColumnsAndFilesMayGainAndWidenThem) {
  folder.write("t/year=2024/city=K%C3%B6ln/a.csv", "v,Note\n1,a\n");
  folder.write("t/year=2025/city=__HIVE_DEFAULT_PARTITION__/part-00000", "note,added,v\nb,true,2.5\n");
  folder.write("t/year=2025/_SUCCESS", "");
  folder.write("t/year=2025/b.orc", "ORC");
  EXPECT_EQ(readPath(folder.path("t")),
            "v double, note varchar, added boolean, year bigint, city varchar\n"
            "1,\"a\",,2024,\"Köln\"\n2.5,\"b\",true,2025,\n");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("b.orc: skipped"), HasSubstr("a.csv: has no column 'added'")));
  folder.write("t/year=2026/c.csv", "x,y,z\n1,2,3\n");
  EXPECT_THAT(readPath(folder.path("t")), HasSubstr("c.csv:1: its header differs"));
}

TEST_F(TableLayouts, TablesAreFoundAsTheirWritersLeaveThem) {
  for (const char* file : {"d/orders.tbl.1", "d/orders.tbl.2", "d/item_1_2.dat", "d/item_2_2.dat",
                           "d/顧客.csv", "d/顧客.xlsx.txt", "d/sales/year=2026/000000_0", "d/_old.csv",
                           "d/schema.sql", "p/part-00000-a.csv", "p/part-00001-a.csv"})
    folder.write(file, "1|2|\n");
  folder.write("d/events", "PAR1");
  const std::vector<TableSource> tables = findTables({folder.path("d"), folder.path("p")}, {}, warnings, {});
  EXPECT_THAT(namesOf(tables),
              testing::UnorderedElementsAre("orders", "item", "顧客", "sales", "events", "p"));
  EXPECT_EQ(std::ranges::find(tables, "orders", &TableSource::name)->paths.size(), 2);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("_old.csv: skipped"), HasSubstr("xlsx.txt: skipped")));
  EXPECT_THAT(namesOf(findTables({folder.path("d/sales")}, {}, warnings, {})), ElementsAre("sales"));
}

std::string workbookOf(const Files& sheets) {
  Files parts{
      {"xl/sharedStrings.xml",
       "<sst><si><t>day</t></si><si><r><t>a, </t></r><r><t>b_x000A_</t></r></si></sst>"},
      {"xl/styles.xml",
       R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00&quot; days&quot;"/></numFmts>)"
       R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>)"}};
  std::string list;
  std::string relations;
  for (const auto& [name, rows] : sheets) {
    list += fmt::format(R"(<sheet name="{0}" r:id="{0}"/>)", name);
    relations += fmt::format(R"(<Relationship Id="{0}" Target="worksheets/{0}.xml"/>)", name);
    parts["xl/worksheets/" + name + ".xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
  }
  parts["xl/workbook.xml"] = "<workbook><sheets>" + list + "</sheets></workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
  return archived(parts, ".zip");
}

TEST_F(TableLayouts, ASheetIsReadByItsValuesAndTheirFormats) {
  const std::string rows =
      R"(<row r="2"><c r="B2" t="inlineStr"><is><t>Our sales</t></is></c></row>)"
      R"(<row r="4"><c r="B4" t="s"><v>0</v></c><c t="str"><v>n</v></c><c t="str"><v>note</v></c></row>)"
      R"(<row><c r="B5" s="1"><v>45657</v></c><c s="2"><f>1+9.2</f><v>10.199999999999999</v></c><c t="s"><v>1</v></c></row>)"
      R"(<row><c r="B6" s="1"><v>45658.75</v></c><c r="D6" t="b"><v>1</v></c></row>)";
  EXPECT_EQ(read("t.xlsx", workbookOf({{"Sheet1", rows}, {"Sheet2", ""}})),
            "day timestamp, n double, note varchar\n2024-12-31 00:00:00,10.2,\"a, b\n\"\n2025-01-01 "
            "18:00:00,,\"true\"\n");
  EXPECT_THAT(read("t.xlsx", workbookOf({{"a", rows}, {"b", rows}})), HasSubstr("name one as 'sheet'"));
  EXPECT_THAT(namesOf(findTables({folder.path("t.xlsx")}, {}, warnings, {})), ElementsAre("a", "b"));
  EXPECT_THAT(read("t.xlsx", workbookOf({{"a", R"(<row><c r="A1"><f>1</f></c></row>)"}})),
              HasSubstr("A1 has no saved value"));
  EXPECT_THAT(read("t.xlsx", "id\n1\n"), HasSubstr("is no Excel workbook"));
}

TEST_F(TableLayouts, OnlyPartitionsOfTwoDigitsLoseTheirZero) {
  folder.write("t/month=01/shop=01/a.csv", "v\n1\n");
  folder.write("t/month=10/shop=1/a.csv", "v\n2\n");
  EXPECT_EQ(readPath(folder.path("t")), "v bigint, month bigint, shop varchar\n1,1,\"01\"\n2,10,\"1\"\n");
}

TEST_F(TableLayouts, ASchemaMatchesJsonKeysInAnyCase) {
  source.schema = {{"userid", typeNamed("integer")}};
  EXPECT_EQ(read("t.json", R"({"v": 2, "userId": 1})"), "userid integer, v bigint\n1,2\n");
}

}  // namespace
}  // namespace limno
