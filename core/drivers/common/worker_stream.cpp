#include "drivers/common/worker_stream.h"

#include <algorithm>

#include "base/json.h"
#include "base/paths.h"
#include "harness/plan/setup_options.h"

namespace limno {

void WorkerStream::launch(const StreamTask& task, Json description, const Job& job) {
  description["checkpoints"] = joinPath(folder_, task.name);
  makeFolders(description.at("checkpoints"));
  description_ = std::make_shared<Json>(std::move(description));
  channel().ask({{"op", "begin"}, {"task", *description_}}, job);
}

void WorkerStream::check(const Job& job) {
  channel().ask({{"op", "check"}}, job);
}

void WorkerStream::end(const Job& job) {
  channel().ask({{"op", "end"}}, job);
}

bool WorkerStream::isExactlyOnce(const Job& /*job*/) {
  return description_->at("guarantee") == kExactlyOnce;
}

void WorkerStream::kill(const Job& /*job*/) {
  peakMemoryOfKilled_ = peakMemory();
  channel().kill();
}

void WorkerStream::resume(const Job& job) {
  restartWorker(job);
  description_->at("resumes") = true;
  channel().ask({{"op", "begin"}, {"task", *description_}}, job);
}

std::optional<uint64_t> WorkerStream::peakMemory() const {
  return std::max(peakMemoryOfKilled_, peakMemorySinceRestart());
}

}  // namespace limno
