#include "drivers/spark/spark_lake.h"

#include "base/json.h"
#include "drivers/spark/spark_session.h"
#include "drivers/spark/table_writing.h"
#include "tables/sql_names.h"

namespace limno {
namespace {

NativeAnswer withoutColumns(NativeAnswer answer, std::string_view start) {
  std::vector<ptrdiff_t> dropped;
  for (auto column = std::ssize(answer.columns); !start.empty() && column-- > 0;) {
    if (!answer.columns[column].starts_with(start)) continue;
    answer.columns.erase(answer.columns.begin() + column);
    dropped.push_back(column);
  }
  answer.nextRows = [dropped, whole = std::move(answer.nextRows)](const Job& job) {
    std::vector<SqlRow> rows = whole(job);
    for (SqlRow& row : rows) {
      for (const ptrdiff_t column : dropped) row.erase(row.begin() + column);
    }
    return rows;
  };
  return answer;
}

class SparkLake : public Lake {
 public:
  explicit SparkLake(std::unique_ptr<SparkSession> spark) : spark_(std::move(spark)) {}

  SqlFacts facts() const override {
    SqlFacts facts = spark_->facts();
    facts.givesProfiles = true;
    return facts;
  }

  void fetch(StagedTable& table, const Job& job) override {
    if (!follows()) spark_->fetch(table, job);
  }

  void load(const StagedTable& table, const Job& job) override {
    if (follows()) return spark_->takeOver(table.name, job);
    spark_->view(table, job);
    const std::string compression = layoutFor(table).compression;
    const bool setsCompression = !compression.empty() && spark_->format().layout.compressionProperty.empty();
    if (setsCompression) set("SET spark.sql.parquet.compression.codec = " + compression, job);
    for (const std::string& sql : writingStatements(spark_->setup(), table, sparkName(storedName(table.name)),
                                                    SparkSession::kSourceView))
      spark_->run(sql, job);
    if (setsCompression) reset(job);
    addViewIfNeeded(table, job);
  }

  void keepTables(const Job& /*job*/) override { spark_->keepTables(); }

  // A format's own catalog still lists the table, but the session catalog starts out empty.
  void reopen(const StagedTable& table, const Job& job) override {
    if (follows()) return spark_->takeOver(table.name, job);
    const TableFormat& format = spark_->format();
    if (format.catalog != nullptr) return;
    const std::string name = sparkName(storedName(table.name));
    spark_->view(table, job);
    TableClauses clauses = clausesFor(spark_->setup(), table);
    // Plain Parquet files don't record their layout, and Spark takes that only along with the columns.
    const bool isPlain = format.name == "parquet";
    if (!isPlain) clauses.partitions.clear();
    spark_->run(fmt::format("CREATE TABLE {} {} USING {} {} LOCATION {}", name,
                            isPlain ? "(" + describeSource(job).at("columns").get<std::string>() + ")" : "",
                            format.name, format.bucketing == nullptr ? "" : clauses.text(spark_->setup()),
                            sparkText(spark_->locationOf(storedName(table.name), job))),
                job);
    if (!clauses.partitions.empty()) spark_->run(fmt::format("ALTER TABLE {} RECOVER PARTITIONS", name), job);
    addViewIfNeeded(table, job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    const std::string location = spark_->locationOf(storedName(table), job);
    try {
      return optionalFromJson<uint64_t>(spark_->ask({{"op", "size"}, {"path", location}}, job).at("bytes"));
    } catch (const EngineError&) {
      if (spark_->setup().has("warehouse")) throw;
      return {};  // A REST catalog may lend its keys to Iceberg alone.
    }
  }

  std::optional<uint64_t> bytesHeld(const Job& job) override {
    uint64_t bytes = 0;
    for (const std::string& table : spark_->tables(job)) {
      const std::optional<uint64_t> more = bytesOf(table, job);
      if (!more) return {};
      bytes += *more;
    }
    return bytes;
  }

  NativeAnswer execute(const std::string& sql, const Job& job) override {
    return withoutColumns(spark_->execute(sql, job), spark_->format().hiddenColumns);
  }

  ResultSet query(const std::string& sql, const Job& job) override {
    return withoutColumns(spark_->executeWhole(sql, job), spark_->format().hiddenColumns).allRows(job);
  }

  SqlSession openSession(int /*client*/, const Job& /*job*/) override {
    return [this](const std::string& sql, const Job& job) {
      return withoutColumns(spark_->executeWhole(sql, job), spark_->format().hiddenColumns);
    };
  }

  std::optional<double> cpuSeconds() override { return spark_->channel().reportedCpuSeconds(); }

  Profile profile(const std::string& sql, bool runs, const Job& job) override {
    return spark_->channel().askForProfile({{"op", "profile"}, {"sql", sql}, {"runs", runs}}, job);
  }

  void set(const std::string& statement, const Job& job) override {
    spark_->ask({{"op", "set"}, {"sql", statement}}, job);
  }
  void reset(const Job& job) override { spark_->ask({{"op", "reset"}}, job); }

  void clear(const Job& job) override { spark_->renewNamespace(job); }
  bool recover(const Job& job) override { return spark_->stopStatement(job); }
  std::string quoted(std::string_view text) const override { return sparkText(text); }
  std::string errorLogTail() override { return spark_->errorLogTail(); }
  std::optional<uint64_t> peakMemory() const override { return spark_->peakMemory(); }

 private:
  bool follows() const { return spark_->setup().has("tables_of"); }

  // The session catalog takes only ASCII for the name of a table, but anything for that of a view.
  std::string storedName(const std::string& table) const {
    return spark_->format().catalog == nullptr ? distinctAsciiName(table) : table;
  }

  // A temporary view comes before a table of the same name, and gives that its own name and order of columns.
  void addViewIfNeeded(const StagedTable& table, const Job& job) {
    const bool hasMovedColumns =
        spark_->format().layout.movesPartitionColumns && !layoutFor(table).partitionBy.empty();
    if (storedName(table.name) == table.name && !hasMovedColumns) return;
    spark_->run(fmt::format("CREATE OR REPLACE TEMPORARY VIEW {} AS SELECT {} FROM {}.{}",
                            sparkName(table.name), nameList(describeSource(job).at("names"), '`'),
                            sparkName(spark_->ownNamespace()), sparkName(storedName(table.name))),
                job);
  }

  Layout layoutFor(const StagedTable& table) const { return layoutOf(spark_->setup().layouts, table.name); }
  Json describeSource(const Job& job) {
    return spark_->ask({{"op", "names"}, {"name", SparkSession::kSourceView}}, job);
  }

  std::unique_ptr<SparkSession> spark_;
};

}  // namespace

std::unique_ptr<Lake> startSpark(const Setup& setup, const std::string& folder, const Job& job) {
  return std::make_unique<SparkLake>(SparkSession::start(setup, folder, job));
}

}  // namespace limno
