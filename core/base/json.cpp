#include "base/json.h"

namespace limno {

Json parseShallow(std::string_view text) {
  constexpr int kDeepest = 16;
  bool tooDeep = false;
  const auto keep = [&](int depth, Json::parse_event_t, const Json&) {
    tooDeep = tooDeep || depth > kDeepest;
    return !tooDeep;
  };
  Json value = Json::parse(text, keep, false);
  return tooDeep ? Json() : value;
}

}  // namespace limno
