#include "suites/stream/row_dump.h"

#include <fmt/format.h>

#include "base/paths.h"
#include "base/units.h"
#include "workspace/named_store.h"

namespace limno {

RowDump::RowDump(const std::string& folder, const Sample& stream)
    : stem_(joinPath(folder, fmt::format("{}-{}", usableName(stream.setup), exactNumber(stream.scale)))),
      file_(stem_ + ".csv") {
  file_.write("event,type,orderkey,linenumber,event_time,ingest_time,commit_time\n");
}

// The file's name is chosen only now, because another run may have written into this folder meanwhile.
void RowDump::finish() {
  int number = 1;
  while (!file_.commitAsNew(fmt::format("{}-{}.csv", stem_, number))) ++number;
}

void RowDump::add(const SentEvent& event, int64_t eventTime, int64_t ingestTime, int64_t commitTime) {
  for (unsigned line = 1; line <= kMostOrderItems; ++line) {
    if ((event.lines & 1U << line) != 0)
      file_.write(fmt::format("{},{},{},{},{},{},{}\n", event.number, eventTypeName(event.type),
                              event.orderKey, line, eventTime, ingestTime, commitTime));
  }
}

}  // namespace limno
