#pragma once

#include <string_view>
#include <vector>

#include "suites/stream/workload/order.h"

namespace limno {

// EventWriter formats events as the JSON of docs/stream-systems.md. It uses no JSON library, because that
// takes many times as long and no value needs escaping.
class EventWriter {
 public:
  EventWriter();

  // The returned text is valid until the next call. The time is in microseconds.
  std::string_view json(const OrderEvent& event, int64_t time);

 private:
  std::vector<char> buffer_;
  std::vector<uint32_t> dateKeys_;  // by day
};

}  // namespace limno
