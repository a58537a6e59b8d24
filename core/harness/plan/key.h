#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/phrase.h"

namespace limno {

class PlanWriter;
class TomlTable;
struct Plan;

// A Key binds one key of a plan to the field that holds its value. Reading, writing, error messages, the
// window's field and the reference page all come from this one declaration.
struct Key {
  // A key that no plain field can hold reads and writes itself. Either function may be empty.
  struct Custom {
    std::function<void(const TomlTable& table, const std::string& planPath)> read;
    std::function<void(PlanWriter& out)> write;
  };
  // A list of doubles holds scales, which are whole numbers from 1.
  using Value = std::variant<bool*, int*, size_t*, double*, std::string*, std::optional<bool>*,
                             std::optional<int>*, std::optional<double>*, std::vector<size_t>*,
                             std::vector<double>*, std::vector<std::string>*, Custom>;
  struct Range {
    double least = 0;
    double most = 0;
    bool excludesZero = false;
  };

  std::string_view name;
  Value value;
  Range range;                                       // for numbers
  void (*check)(const std::string& text) = nullptr;  // throws InputError
  bool isPath = false;                               // a text, or each of a list, is relative to the plan
  bool isSorted = false;                             // a list of numbers is kept ascending
  bool isWritten = true;                             // an empty text or optional is left out anyway
  // The reference page shows these two as Markdown, and leaves out a key without help.
  std::string_view help;
  std::string_view byDefault;  // where the default's value would not say enough
  // The window has a field for each key with a title. These are in the user's language.
  std::string title;
  std::string placeholder;  // what an empty field, or a zero, means
  std::string tip;
};

constexpr Key::Range aboveZeroUpTo(double most) {
  return {0, most, true};
}

// A table holds the keys under one heading of a plan, or at its top if it has no name. Keys are read and
// written in order, so a nameless table after a named one may hold only keys that write their own headings.
struct KeyTable {
  std::string_view name;
  std::vector<Key> keys;
  // These run before and after the table's keys are read, to check or settle what depends on several keys.
  void (*before)(const TomlTable& table, Plan& plan) = nullptr;
  void (*after)(const TomlTable& table, Plan& plan) = nullptr;
};

// Throws InputError with the file and line.
void readKeys(const std::vector<Key>& keys, const TomlTable& table, const std::string& planPath);
void writeKey(const Key& key, PlanWriter& out);

// Returns a path as the plan means it: relative to the plan's own folder. An empty one stays empty.
std::string pathInPlan(const std::string& path, const std::string& planPath);

}  // namespace limno
