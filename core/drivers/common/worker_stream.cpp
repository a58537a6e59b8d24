#include "drivers/common/worker_stream.h"

#include "base/json.h"

namespace limno {

void WorkerStream::launch(const Json& task, const Job& job) {
  channel().ask({{"op", "begin"}, {"task", task}}, job);
}

void WorkerStream::check(const Job& job) {
  channel().ask({{"op", "check"}}, job);
}

void WorkerStream::end(const Job& job) {
  channel().ask({{"op", "end"}}, job);
}

}  // namespace limno
