#include "suites/stream/row_dump.h"

#include <fmt/format.h>

#include "base/paths.h"
#include "base/units.h"
#include "workspace/shelf.h"

namespace limno {
namespace {

std::string freePath(const std::string& folder, const Sample& stream) {
  const std::string name = fmt::format("{}-{}", usableName(stream.setup), exactNumber(stream.scale));
  for (int number = 1;; ++number) {
    if (std::string path = joinPath(folder, fmt::format("{}-{}.csv", name, number)); !pathExists(path))
      return path;
  }
}

}  // namespace

RowDump::RowDump(const std::string& folder, const Sample& stream) : file_(freePath(folder, stream)) {
  file_.write("event,type,orderkey,linenumber,event_time,ingest_time,commit_time\n");
}

void RowDump::add(const SentEvent& event, int64_t eventTime, int64_t ingestTime, int64_t commitTime) {
  for (unsigned line = 1; line <= kMostOrderItems; ++line) {
    if ((event.lines & 1U << line) != 0)
      file_.write(fmt::format("{},{},{},{},{},{},{}\n", event.number, eventTypeName(event.type),
                              event.orderKey, line, eventTime, ingestTime, commitTime));
  }
}

}  // namespace limno
