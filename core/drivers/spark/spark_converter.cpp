#include "drivers/spark/spark_converter.h"

#include "base/json.h"
#include "base/paths.h"
#include "drivers/spark/spark_session.h"
#include "harness/driver.h"

namespace limno {

SparkConverter::SparkConverter(const Setup& like, std::string folder, const Job& job)
    : setup_(runnableSetup({.name = "spark", .engine = "spark", .version = like.version})),
      folder_(std::move(folder)),
      job_(job) {}

SparkConverter::~SparkConverter() {
  spark_.reset();
  removeTree(folder_);
}

SparkSession& SparkConverter::spark() {
  makeFolders(folder_);
  if (!spark_) spark_ = SparkSession::start(setup_, folder_, job_);
  return *spark_;
}

StagedTable SparkConverter::toParquet(const StagedTable& csv) {
  StagedTable parquet{.name = csv.name, .path = csv.path + ".parquet", .rows = csv.rows, .hash = csv.hash};
  if (pathExists(parquet.path)) return parquet;  // several sequences start with the same insert
  spark().view(csv, job_);
  spark().ask({{"op", "save_parquet"}, {"name", SparkSession::kSourceView}, {"to", parquet.path}}, job_);
  removeTree(csv.path);
  return parquet;
}

TableSource SparkConverter::toJson(const StagedTable& parquet, const std::string& folder) {
  TableSource source{.name = parquet.name, .paths = {folder}, .key = parquet.key};
  try {
    spark().view(parquet, job_);
    const Json reply = spark().ask({{"op", "save_json"},
                                    {"name", SparkSession::kSourceView},
                                    {"to", folder},
                                    {"limit", jsonOrNull(parquet.mostRows)}},
                                   job_);
    for (const std::string& name : plainColumnNames(reply.at("names")))
      source.columns.push_back(
          parseColumn(name + " " + reply.at("types").at(source.columns.size()).get<std::string>()));
  } catch (const EngineError& error) {
    throw InputError(phrase("the Parquet files can't be read: {}", error.what()));
  }
  return source;
}

}  // namespace limno
