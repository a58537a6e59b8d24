#include "drivers/spark/spark_lake.h"

#include "base/json.h"
#include "drivers/spark/spark_session.h"
#include "harness/plan/setup_keys.h"

namespace limno {
namespace {

void dropColumns(ResultSet& result, std::string_view start) {
  for (size_t column = result.columns.size(); !start.empty() && column-- > 0;) {
    if (!result.columns[column].starts_with(start)) continue;
    const auto place = static_cast<ptrdiff_t>(column);
    result.columns.erase(result.columns.begin() + place);
    for (SqlRow& row : result.rows) row.erase(row.begin() + place);
  }
}

class SparkLake : public Lake {
 public:
  explicit SparkLake(std::unique_ptr<SparkSession> spark) : spark_(std::move(spark)) {}

  SqlFacts facts() const override { return spark_->facts(); }
  void fetch(StagedTable& table, const Job& job) override { spark_->fetch(table, job); }

  void load(const StagedTable& table, const Job& job) override {
    spark_->view(table, job);
    const TableFormat& format = spark_->format();
    const int buckets = bucketsOf(spark_->setup());
    const bool hasBuckets = format.bucketing != nullptr && !table.key.empty() && buckets > 0;
    const TableClauses layout = hasBuckets ? format.bucketing(table.key, buckets) : TableClauses();
    spark_->run(fmt::format("CREATE TABLE {} USING {} {} AS SELECT * FROM {}{}", sparkName(table.name),
                            format.name, layout.text(spark_->setup()), SparkSession::kSourceView,
                            table.mostRows ? fmt::format(" LIMIT {}", *table.mostRows) : ""),
                job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    return optionalFromJson<uint64_t>(
        spark_->ask({{"op", "size"}, {"path", spark_->locationOf(table, job)}}, job).at("bytes"));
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

  ResultSet query(const std::string& sql, const Job& job) override {
    ResultSet result = spark_->run(sql, job);
    dropColumns(result, spark_->format().hiddenColumns);
    return result;
  }

  void clear(const Job& job) override { spark_->renewNamespace(job); }
  bool recover(const Job& job) override { return spark_->stopStatement(job); }
  std::string quoted(std::string_view text) const override { return sparkText(text); }
  std::string errorLogTail() override { return spark_->errorLogTail(); }
  std::optional<uint64_t> peakMemory() const override { return spark_->peakMemory(); }

 private:
  std::unique_ptr<SparkSession> spark_;
};

}  // namespace

std::unique_ptr<Lake> startSpark(const Setup& setup, const std::string& folder, const Job& job) {
  return std::make_unique<SparkLake>(SparkSession::start(setup, folder, job));
}

}  // namespace limno
