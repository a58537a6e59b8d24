#include "capabilities/stream_engine.h"

#include "base/json.h"

namespace limno {

Json taskToJson(const StreamTask& task) {
  return {{"brokers", task.brokers},
          {"input", task.input},
          {"output", task.output},
          {"partitions", task.partitions},
          {"batch_window", task.batchWindow}};
}

StreamTask taskFromJson(const Json& json) {
  return {json.at("brokers"), json.at("input"), json.at("output"), json.at("partitions"),
          json.at("batch_window")};
}

}  // namespace limno
