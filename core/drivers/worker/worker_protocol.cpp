#include "drivers/worker/worker_protocol.h"

#include "base/error.h"
#include "base/json.h"
#include "capabilities/answer_size.h"
#include "drivers/common/worker_channel.h"
#include "harness/plan/budget.h"
#include "text/strings.h"

namespace limno {

std::string replyText(const Json& value) {
  return value.is_string() ? value.get<std::string>() : jsonText(value);
}

Json greetWorker(WorkerChannel& channel, const Setup& setup, const std::string& folder, const Json& fields,
                 const Job& job) {
  constexpr int kWorkerProtocol = 1;
  Json request{{"op", "start"},
               {"protocol", kWorkerProtocol},
               {"threads", *setup.threads},
               {"memory", memoryBudgetOf(setup)},
               {"settings", setup.settings},
               {"folder", folder}};
  request.update(fields);
  try {
    Json reply = channel.ask(std::move(request), job);
    if (reply["protocol"] == kWorkerProtocol) return reply;
    throw EngineError(phrase("the worker speaks protocol {}, but this Limno speaks {}",
                             excerpt(jsonText(reply["protocol"])), kWorkerProtocol));
  } catch (const DeadlinePassed&) {
    throw EngineTimeout(channel.errorLogTail());
  }
}

std::string versionIn(Json reply) {
  return reply["version"].is_null() ? "" : shortened(singleLine(replyText(reply["version"])), 100);
}

std::string storageIn(Json reply) {
  return reply["storage"] == "memory" || reply["storage"] == "disk" ? replyText(reply["storage"]) : "";
}

}  // namespace limno
