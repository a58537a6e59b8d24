#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

// This header is slow to compile, so include it from source files only.
namespace limno {

using Json = nlohmann::ordered_json;

// Never throws on bytes that aren't UTF-8, which file names and other programs' output may hold.
inline std::string jsonText(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// Parses untrusted text with a limit on nesting, because copying or printing a value is recursive. The result
// is neither an object nor a list if the text is not JSON or is nested too deeply.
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
