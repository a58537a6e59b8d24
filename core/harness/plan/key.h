#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.h"
#include "base/phrase.h"

namespace limno {

class PlanWriter;
class TomlTable;
struct Plan;

// A Key binds one key of a plan to the field that holds its value. Reading, writing, error messages, the
// window's field and the reference page all come from this one declaration.
struct Key {
  // A key that no plain field can hold reads and writes itself. Either function may be empty. Its field in
  // the window holds TOML.
  struct Custom {
    std::function<void(const TomlTable& table, const std::string& planPath)> read;
    std::function<void(PlanWriter& out)> write;
  };
  // A list of doubles holds scales, which are whole numbers unless their range starts below 1.
  using Value =
      std::variant<Custom, bool*, int*, size_t*, double*, std::string*, std::optional<bool>*,
                   std::optional<int>*, std::optional<double>*, std::vector<size_t>*, std::vector<double>*,
                   std::vector<std::string>*, std::map<std::string, std::string>*>;
  // This says how a text, or each text of a list, is meant.
  enum class Kind : uint8_t {
    Text,
    Path,            // relative to the plan
    PathOrVariable,  // or starting with a ${VARIABLE}
    Place,           // either of those, or an address such as s3://bucket
    Name,            // a whole number will do too
    CommandLine,     // the list may be one text with spaces
    Script,          // SQL of several lines, which may be given as a list of statements
    Number           // a whole one, which the field holds as text
  };
  struct Range {
    double least = 0;
    double most = 0;
    bool excludesZero = false;
  };

  std::string_view name;
  Value value;
  Range range;                                         // for numbers
  std::function<void(const std::string& text)> check;  // throws InputError
  std::vector<std::string> choices;                    // if only these texts will do
  Kind kind = Kind::Text;
  bool isReviewed = false;   // it runs code or reaches out, so a user reads it before another's plan runs
  bool isForWrites = false;  // a set-up takes it only in a suite that measures writes
  bool isSorted = false;     // a list of numbers is kept ascending
  bool isWritten = true;     // an empty text or optional is left out anyway
  // The reference page shows these two as Markdown, and leaves out a key without help. The window shows the
  // help of a field without a tip, so that must be a phrase.
  std::string help;
  std::string_view byDefault;  // where the default's value would not say enough
  // The window has a field for each key with a title. These are in the user's language.
  std::string title;
  std::string placeholder;  // what an empty field, or a zero, means
  std::string tip;

  bool holdsPath(std::string_view text) const;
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

// Returns the tables' keys under names such as "broker.address".
std::vector<std::pair<std::string, Key>> dottedKeys(const std::vector<KeyTable>& tables);

// Throws InputError with the file and line.
void readKeys(const std::vector<Key>& keys, const TomlTable& table, const std::string& planPath);
void writeKey(const Key& key, PlanWriter& out);
// Writes the keys with the start of a dotted name before each.
void writeKeysUnder(const std::string& prefix, const std::vector<Key>& keys, PlanWriter& out);
// Returns the key's lines of a plan, which are none if it is left out.
std::string keyText(const Key& key);
// Reads such lines for a Custom key. An error names the key's title and the line.
void readKeyText(const Key& key, const std::string& text);

// Returns a path as the plan means it: relative to the plan's own folder. An empty one stays empty.
std::string pathInPlan(const std::string& path, const std::string& planPath);

}  // namespace limno
