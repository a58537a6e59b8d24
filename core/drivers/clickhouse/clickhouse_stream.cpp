#include "drivers/clickhouse/clickhouse_stream.h"

#include "base/phrase.h"
#include "drivers/common/stream_setups.h"
#include "drivers/common/stream_sql.h"
#include "drivers/worker/embedded_stream.h"
#include "drivers/worker/lake_reader.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_options.h"

namespace limno {
namespace {

std::unique_ptr<StreamEngine> startStream(const Setup& setup, const std::string& folder, const Job& job) {
  const std::string python = Installation("clickhouse", setup.version).path("bin/python");
  return startEmbeddedStream(pythonWorker(python, "clickhouse_stream.py", folder),
                             withDefaultGuarantee(setup, kAtLeastOnce), folder, job);
}

std::string streamSql(const Setup& /*setup*/) {
  return streamSqlText({"clickhouse"}, "double");
}

// ClickHouse has no transaction that could hold a batch together with its offsets.
std::string whyNoStream(const Setup& setup) {
  if (setup.has("address") || hasStoredFormat(setup))
    return phrase("ClickHouse takes a stream only embedded, and into its own tables");
  return whyNotForJob(setup, {.readsLog = true, .onlyGuarantee = kAtLeastOnce});
}

}  // namespace

Offer clickhouseStreamOffer() {
  return offerOf<StreamEngine>(startStream, {.sql = streamSql, .whyNot = whyNoStream});
}

}  // namespace limno
