#pragma once

#include "base/json.h"
#include "capabilities/keyword_engine.h"

// The host and its client share these JSON conversions. Include this heavy header from source files only.
namespace limno {

inline Json requestToJson(const TaskRequest& request) {
  return Json::array({request.task, request.query.keywords, request.query.top, request.query.all});
}

inline TaskRequest requestFromJson(const Json& json) {
  return {json.at(0), {json.at(1), json.at(2), json.at(3)}};
}

}  // namespace limno
