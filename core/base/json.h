#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

// A heavy header: include it from source files only.
namespace limno {

using Json = nlohmann::ordered_json;

// Never throws on bytes that aren't UTF-8, which file names and other programs' output may hold.
inline std::string jsonText(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// For text from elsewhere, as copying or printing a value goes as deep as it is nested. What is no JSON, or
// is nested deeper than any answer needs, gives neither an object nor a list.
Json parseShallow(std::string_view text);

template <class T>
Json jsonOrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

template <class T>
std::optional<T> optionalFromJson(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<T>());
}

}  // namespace limno
