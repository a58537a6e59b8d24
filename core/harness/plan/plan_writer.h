#pragma once

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "harness/plan/setup.h"
#include "text/strings.h"
#include "text/toml_table.h"

// This header is heavy, so only source files include it.
namespace limno {

// This class writes TOML in the order of the calls. toml++'s own writer would sort the keys by name.
class PlanWriter {
 public:
  // Paths at or below the folder, if one is given, are written relative to it.
  explicit PlanWriter(const std::string& folder) : prefix_(folder.empty() ? "" : folder + "/") {}

  template <class T>
  void key(std::string_view name, const T& value) {
    line(fmt::format("{} = {}", name, literal(value)));
  }
  void keyIfSet(std::string_view name, const std::string& value) {
    if (!value.empty()) key(name, value);
  }
  void line(std::string_view line) { text_ += fmt::format("{}{}\n", std::exchange(heading_, {}), line); }
  // The heading is written only if a line follows it.
  void heading(std::string_view heading) { heading_ = fmt::format("\n{}\n", heading); }

  // Returns the path as the plan should spell it.
  std::string path(const std::string& path) const;
  // Writes one path as a text and several as a list. It writes nothing if there are none.
  void paths(std::string_view name, std::vector<std::string> all);
  void setup(Setup setup);

  const std::string& text() const { return text_; }

 private:
  static std::string literal(const std::string& text) { return tomlString(text); }
  static std::string literal(const TomlValue& value) { return value.literal; }
  template <class T>
  static std::string literal(const std::vector<T>& list) {
    std::vector<std::string> items;
    items.reserve(list.size());
    for (const T& item : list) items.push_back(literal(item));
    return "[" + joined(items, ", ") + "]";
  }
  template <class T>
    requires std::is_arithmetic_v<T>
  static std::string literal(T value) {
    return fmt::format("{}", value);
  }

  std::string prefix_;
  std::string heading_;
  std::string text_;
};

}  // namespace limno
