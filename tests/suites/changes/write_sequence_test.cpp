#include <algorithm>
#include <set>

#include "base/random.h"
#include "suites/changes/workload/generated_rows.h"
#include "suites/changes/workload/write_sequence_maker.h"
#include "support/files.h"
#include "tables/staging/staging.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Row = std::map<std::string, std::optional<std::string>>;

std::vector<Row> rowsIn(const StagedTable& table) {
  std::vector<Row> rows;
  readStagedRows(table, {}, [&](std::span<const Cell> cells) {
    Row& row = rows.emplace_back();
    for (size_t i = 0; i < cells.size(); ++i)
      row[table.columns.at(i).name] = cells[i].isEmpty() ? std::nullopt : std::optional(cells[i].text);
  });
  return rows;
}

// This table knows only the files, as an engine does.
class PlainTable {
 public:
  explicit PlainTable(TableShape shape) : shape_(std::move(shape)) {}

  void apply(const Write& write) {
    if (write.kind == WriteKind::AddColumn)
      shape_.columns.push_back({kAddedColumn, {ColumnType::Kind::Bigint}});
    if (write.kind == WriteKind::RenameColumn) {
      std::ranges::find(shape_.columns, shape_.renamed, &Column::name)->name = kRenamedColumn;
      for (auto& [key, row] : rows_) row[kRenamedColumn] = row.at(shape_.renamed);
    }
    std::vector<Row> changes;
    for (const StagedTable& batch : write.batches)
      std::ranges::move(rowsIn(batch), std::back_inserter(changes));
    std::ranges::stable_sort(changes, {}, [](const Row& row) { return std::stoll(*row.at(kVersionColumn)); });
    for (const Row& change : changes) {
      std::vector<std::string> key;
      key.reserve(shape_.key.size());
      for (const std::string& name : shape_.key) key.push_back(*change.at(name));
      const bool deletes = change.at(kChangeColumn) == "delete";
      if (deletes || (write.kind != WriteKind::Insert && write.kind != WriteKind::Capture)) {
        EXPECT_TRUE(rows_.contains(key));
      }
      for (const auto& [name, value] : change) rows_[key][name] = value;
      if (deletes) rows_.erase(key);
    }
  }

  TableState state(const TableRead& read) const {
    TableState state;
    std::map<std::optional<std::string>, std::pair<uint64_t, uint64_t>> groups;
    for (auto [key, row] : rows_) {
      if (!std::ranges::equal(read.columns, read.values, {},
                              [&found = row](const std::string& name) { return found.at(name); }))
        continue;
      std::vector<std::optional<std::string>> values;
      values.reserve(shape_.columns.size());
      for (const Column& column : shape_.columns) values.push_back(row[column.name]);
      state = {state.rows + 1, state.checksum + rowChecksum(shape_.columns, values, read.checksum)};
      ++groups[row[read.groupedBy]].first;
      groups[row[read.groupedBy]].second += std::stoull(*row.at(kVersionColumn));
    }
    if (read.groupedBy.empty()) return state;
    state = {groups.size(), 0};
    for (const auto& [value, totals] : groups) {
      const std::vector<std::optional<std::string>> values{value, std::to_string(totals.first),
                                                           std::to_string(totals.second)};
      state.checksum += rowChecksum(rollupColumns({read.groupedBy}), values, read.checksum);
    }
    return state;
  }

 private:
  TableShape shape_;
  std::map<std::vector<std::string>, Row> rows_;
};

class WriteSequences : public testing::Test {
 protected:
  KeyedRows stage(const TableSource& source) {
    std::vector<std::string> warnings;
    return {stageTable(source, {folder.path()}, warnings, job), job};
  }
  KeyedRows generated(uint64_t rows) {
    return stage(generateRows(rows, 12, 1, folder.path("rows.jsonl"), job));
  }
  KeyedRows own(const std::string& csv, const std::vector<std::string>& key = {"id"}) {
    return stage({.name = "own", .paths = {folder.write("own.csv", csv)}, .key = key});
  }
  WriteSequenceMaker makerFor(const KeyedRows& rows, uint64_t seed = 1) {
    return {
        rows, rows.size(), {config, {kRegionColumn}, seed, folder.path("changes"), job, {"note", "note"}}};
  }

  static void expectStatesFollowFromFiles(const WriteSequenceMaker& maker) {
    std::vector<WriteSequence> sequences = maker.bulk();
    sequences.insert(sequences.end(), {maker.captureOfRows(), maker.captureOfColumns(),
                                       maker.warmupSequence(), maker.warmupOfColumns()});
    std::ranges::move(maker.scenarios(), std::back_inserter(sequences));
    for (const WriteSequence& sequence : sequences) {
      PlainTable table(sequence.shape);
      for (const Write& write : sequence.writes) {
        table.apply(write);
        std::vector<ExpectedRead> reads{{{}, write.after.quick},
                                        {{.checksum = Checksum::Full}, write.after.full}};
        reads.insert(reads.end(), write.lookups.begin(), write.lookups.end());
        reads.insert(reads.end(), write.searches.begin(), write.searches.end());
        if (write.rollup) reads.push_back(*write.rollup);
        for (const ExpectedRead& one : reads) ASSERT_EQ(table.state(one.read), one.expected) << write.step;
      }
    }
  }

  TempFolder folder;
  Job job;
  ChangesConfig config;
};

TEST_F(WriteSequences, EachStateFollowsFromTheFilesAlone) {
  Random random(1);
  for (uint64_t seed = 1; seed <= 25; ++seed) {
    config.updates = config.deletes = {1 + random.below(99), 100};
    config.capture = {.rounds = 3,
                      .changed = seed % 5 == 0 ? 100 : 1 + 50 * random.unit(),
                      .inserted = static_cast<int>(random.below(34)),
                      .deleted = static_cast<int>(random.below(34)),
                      .hot = static_cast<int>(random.below(34)),
                      .hotChanges = 20};
    config.scenarios = {1, 1 + static_cast<int>(seed % 4), true, true, true, 2};
    expectStatesFollowFromFiles(makerFor(generated(seed < 4 ? seed : random.below(80) + 1), seed));
  }
}

TEST_F(WriteSequences, KeepOddValuesAndACompositeKey) {
  config.capture.changed = 60;
  expectStatesFollowFromFiles(
      makerFor(own("shop,id,note,last\n"
                   "\"a,\"\"b\"\"\",1,\"two\nlines\",\n"
                   "a,1,\"\",1.5\n"
                   "a,2,,-2\n"
                   "\"\",2,\"\"\"\",\n",
                   {"shop", "id"})));
}

TEST_F(WriteSequences, BulkOperationsChangeTheirShareOfTheSameTable) {
  std::vector<std::string> steps;
  const KeyedRows rows = generated(1000);
  const std::vector<WriteSequence> sequences = makerFor(rows).bulk();
  for (const WriteSequence& sequence : sequences) {
    EXPECT_EQ(sequence.writes.front().after, sequences.front().writes.front().after);
    const Write& write = sequence.writes.at(1);
    EXPECT_NE(write.after.full.checksum, sequence.writes.front().after.full.checksum);
    steps.push_back(fmt::format("{} {}: {} leave {}", write.step, write.group, *write.batches.at(0).rows,
                                write.after.full.rows));
  }
  EXPECT_THAT(steps, ElementsAre("update 10%: 100 leave 1000", "update 50%: 500 leave 1000",
                                 "delete 10%: 100 leave 900", "delete 50%: 500 leave 500"));
}

TEST_F(WriteSequences, HotKeysChangeHundredsOfTimesInEveryRoundAndOutOfOrder) {
  config.capture = {.rounds = 2, .changed = 10, .hot = 2};
  const KeyedRows rows = generated(1000);
  const WriteSequence sequence = makerFor(rows).captureOfRows();
  EXPECT_EQ(sequence.writes.front().after.full.rows, 980);
  std::set<std::string> hot;
  for (const Write& round : std::span(sequence.writes).subspan(3, 2)) {
    std::map<std::string, std::vector<int64_t>> versions;
    for (const Row& row : rowsIn(round.batches.at(0)))
      versions[*row.at("id")].push_back(std::stoll(*row.at(kVersionColumn)));
    EXPECT_EQ(versions.size(), 100);
    std::erase_if(versions, [](const auto& key) { return key.second.size() <= 2; });
    for (const auto& [key, ofKey] : versions) {
      hot.insert(key);
      EXPECT_EQ(ofKey.size(), 300);
      EXPECT_FALSE(std::ranges::is_sorted(ofKey));
    }
  }
  EXPECT_EQ(hot.size(), 2);
}

TEST_F(WriteSequences, SomeKeysAreDeletedAfterAChangeInTheSameRound) {
  config.capture = {.rounds = 1, .changed = 10, .hot = 0};
  const KeyedRows rows = generated(1000);
  std::map<int, std::map<int64_t, std::string>> changes;
  for (const Row& row : rowsIn(makerFor(rows).captureOfRows().writes.at(3).batches.at(0)))
    changes[std::stoi(*row.at("id"))][std::stoll(*row.at(kVersionColumn))] = *row.at(kChangeColumn);
  std::erase_if(changes, [](const auto& key) {
    return key.second.size() == 1 || key.second.rbegin()->second != "delete";
  });
  EXPECT_EQ(changes.size(), 6);
  EXPECT_GT(changes.rbegin()->first, 990) << "one of them is new";
}

TEST_F(WriteSequences, RefuseMoreHotChangesThanCanBeHeld) {
  config.capture = {.changed = 100, .inserted = 0, .deleted = 0, .hot = 100, .hotChanges = kMostHotChanges};
  EXPECT_THAT(inputErrorOf([&] { makerFor(generated(1001)).checkSize(); }),
              HasSubstr("100,100,000 times a round"));
}

TEST_F(WriteSequences, UpdatesOfAFewColumnsCarryNoOthers) {
  config.capture.fewColumns = {"note"};
  const KeyedRows rows = generated(100);
  const StagedTable changes = makerFor(rows).captureOfColumns().writes.at(1).batches.at(0);
  EXPECT_THAT(readBytes(changes.path), testing::StartsWith("id,region,note,limno_version,limno_change\n"));
  config.capture.fewColumns = {"region"};
  EXPECT_THAT(inputErrorOf([&] { makerFor(rows).fewColumns(); }),
              HasSubstr("no column that an update can change"));
}

TEST_F(WriteSequences, TellTheLongestRowOfEachFile) {
  config.updates = config.deletes = {};
  const KeyedRows rows = own("id,a\n1,x\n2,long\n");
  EXPECT_EQ(makerFor(rows).bulk().at(0).writes.at(0).batches.at(0).longestRow,
            std::string(R"(2,"long",1,upsert)").size());
}

TEST_F(WriteSequences, AreTheSameForTheSameSeed) {
  const KeyedRows rows = generated(100);
  const auto hashFor = [&](uint64_t seed) {
    return makerFor(rows, seed).captureOfRows().writes.at(3).batches.at(0).hash;
  };
  const uint64_t first = hashFor(1);
  EXPECT_NE(hashFor(2), first);
  EXPECT_EQ(hashFor(1), first);
}

TEST_F(WriteSequences, NeedAKeyThatTellsRowsApart) {
  for (const auto& one : std::vector<std::pair<std::string, std::string>>{
           {"id,a\n1,x\n2,y\n1,z\n", "the key (id) is not unique: rows 1 and 3 both have '1'"},
           {"id,a\n0.0,x\n-0.0,y\n", "is not unique"},
           {"id,a\n1,x\n,y\n", "row 2 of the table has no value in its key column 'id'"},
           {"id,a\n", "no rows"},
           {"id,limno_version\n1,1\n", "Limno needs that name itself"}})
    EXPECT_THAT(inputErrorOf([&] { own(one.first); }), HasSubstr(one.second));
}

TEST_F(WriteSequences, WritersShareSomeKeysAndTakeTurnsAtTheirLatestChange) {
  config.capture.changed = 10;
  config.scenarios = {.writers = 2, .rounds = 2};
  const KeyedRows rows = generated(1000);
  const std::vector<StagedTable> batches = makerFor(rows).scenarios().at(0).writes.at(1).batches;
  for (const size_t round : {0, 1}) {
    std::map<std::string, std::vector<int64_t>> versions;
    for (const size_t writer : {0, 1}) {
      for (const Row& row : rowsIn(batches.at(2 * round + writer)))
        versions[*row.at("id")].push_back(std::stoll(*row.at(kVersionColumn)));
    }
    EXPECT_EQ(versions.size(), 190);
    for (const auto& [key, ofKey] : versions)
      EXPECT_TRUE(ofKey.size() == 1 || (ofKey[0] < ofKey[1]) == (round == 0));
  }
}

TEST(RowChecksum, TellsValuesApartThatLookAlike) {
  using Values = std::vector<std::optional<std::string>>;
  const std::vector<Column> columns =
      columnsOf({"a varchar", "b varchar", "c double", "d bigint", "e decimal(5,2)"});
  const std::vector<Values> rows{{{}, {}, {}, {}, {}},         {"a", {}, {}, {}, {}},
                                 {{}, "a", {}, {}, {}},        {"a", "", {}, {}, {}},
                                 {"", "a", {}, {}, {}},        {"a ", {}, {}, {}, {}},
                                 {"A", {}, {}, {}, {}},        {{}, {}, "0", {}, {}},
                                 {{}, {}, "0.1", {}, {}},      {{}, {}, "0.10000000000000002", {}, {}},
                                 {{}, {}, "-0.1", {}, {}},     {{}, {}, "NaN", {}, {}},
                                 {{}, {}, "Infinity", {}, {}}, {{}, {}, "-Infinity", {}, {}},
                                 {{}, {}, "2", {}, {}},        {{}, {}, "-2", {}, {}},
                                 {{}, {}, {}, "0", {}},        {{}, {}, {}, "1", {}},
                                 {{}, {}, {}, "-1", {}},       {{}, {}, {}, {}, "1.5"},
                                 {{}, {}, {}, {}, "15"}};
  std::set<uint64_t> checksums;
  for (const Values& row : rows) checksums.insert(rowChecksum(columns, row, Checksum::Full));
  EXPECT_EQ(checksums.size(), rows.size());
}

}  // namespace
}  // namespace limno
