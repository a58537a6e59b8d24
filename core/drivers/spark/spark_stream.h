#pragma once

#include "drivers/common/worker_stream.h"
#include "drivers/spark/spark_session.h"
#include "harness/driver.h"

namespace limno {

// This class runs a job in Spark Structured Streaming. A derived class says where the rows go.
class SparkStream : public WorkerStream {
 public:
  SparkStream(const Setup& setup, const std::string& folder, const Job& job);

 protected:
  SparkSession& spark() const { return *spark_; }
  void restartWorker(const Job& job) override { spark_->restart(job); }
  void stopSpark() { spark_.reset(); }

 private:
  WorkerChannel& channel() override { return spark_->channel(); }

  std::unique_ptr<SparkSession> spark_;
};

// The functions below are for the job that writes into a table format.
std::unique_ptr<StreamEngine> startSparkLakeStream(const Setup& setup, const std::string& folder,
                                                   const Job& job);
std::string sparkLakeStreamSql(const Setup& setup);
std::string whyNoSparkLakeStream(const Setup& setup);
Readiness sparkStreamReadiness(const Setup& setup);

}  // namespace limno
