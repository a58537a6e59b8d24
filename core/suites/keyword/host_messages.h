#pragma once

#include "base/json.h"
#include "engines/keyword_engine.h"
#include "measure/setup.h"

// What host and client both put into JSON. A heavy header: include it from source files only.
namespace limno {

inline Json setupToJson(const Setup& setup) {
  return Json::array({setup.name, setup.engine, *setup.threads, setup.version, setup.sql, setup.connection,
                      setup.command, setup.workingFolder, setup.settings});
}

inline Setup setupFromJson(const Json& json) {
  return {json.at(0), json.at(1), json.at(2).get<int>(), json.at(3), json.at(4), json.at(5), json.at(6),
          json.at(7), json.at(8)};
}

inline Json requestToJson(const TaskRequest& request) {
  return Json::array({request.task, request.query.keywords, request.query.top, request.query.all});
}

inline TaskRequest requestFromJson(const Json& json) {
  return {json.at(0), {json.at(1), json.at(2), json.at(3)}};
}

}  // namespace limno
