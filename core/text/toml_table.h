#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "text/toml_string.h"

namespace limno {

// Reads one table of a user's TOML file. Every fault throws an InputError that names the line. A key that is
// absent leaves its target alone. This header is slow to compile, so include it from source files only.
class TomlTable {
 public:
  // A check is called with each text. If it throws InputError, the line is added to the message.
  using TextCheck = std::function<void(const std::string&)>;
  struct Range {
    int64_t least;
    int64_t most;
  };

  // A Leaf is a list of values somewhere below a key. A lone value counts as a list of one.
  struct Leaf {
    std::vector<std::string> path;
    std::vector<TomlValue> values;
    Place place;
  };

  // Refuses any key that is not among the known ones.
  TomlTable(const toml::table& table, std::string path, const std::vector<std::string>& knownKeys);

  bool has(std::string_view key) const { return table_.contains(key); }
  [[noreturn]] void fail(std::string_view key, const std::string& problem) const;

  // Returns the one of these keys that the table has, if any, and refuses two.
  std::string_view oneOf(std::initializer_list<std::string_view> keys) const;

  void read(std::string_view key, bool& target) const;
  void read(std::string_view key, std::string& target, const TextCheck& check = {}) const;
  void readNumber(std::string_view key, double& target, double least, double most) const;
  // The number must be above 0 and at most `most`.
  void readPositive(std::string_view key, double& target, double most) const;
  std::optional<int64_t> wholeNumber(std::string_view key, Range range) const;
  template <class T>
  void read(std::string_view key, T& target, Range range) const {
    if (const std::optional<int64_t> number = wholeNumber(key, range)) target = static_cast<T>(*number);
  }

  // A lone value counts as a list of one. Repeats are refused.
  void read(std::string_view key, std::vector<std::string>& target, const TextCheck& check = {}) const;
  void read(std::string_view key, std::vector<size_t>& target, Range range) const;
  // Reads whole numbers from 1 to `most`, and sorts them. An empty list also leaves the target alone.
  void readScales(std::string_view key, std::vector<double>& target, int64_t most) const;
  void readNumbers(std::string_view key, std::vector<double>& target, double least, double most) const;
  // Reads texts, and accepts whole numbers as texts.
  void readNames(std::string_view key, std::vector<std::string>& target) const;

  // Reads a list of texts, or one text that is split at white space.
  void readCommand(std::string_view key, std::vector<std::string>& target) const;
  // Reads a table with any keys. Nested keys are joined by dots, and each value is taken as text.
  void read(std::string_view key, std::map<std::string, std::string>& target) const;
  // Reads a list of lists of texts. A lone text counts as such a list with one entry.
  void readLists(std::string_view key, std::vector<std::vector<std::string>>& target) const;
  std::vector<Leaf> leaves(std::string_view key) const;
  // Returns the tables under the key by their names, which the user chooses.
  std::map<std::string, TomlTable> namedTables(std::string_view key,
                                               const std::vector<std::string>& knownKeys) const;
  // Accepts both [key] and [[key]].
  std::vector<TomlTable> tables(std::string_view key, const std::vector<std::string>& knownKeys) const;

 private:
  Place placeOf(const toml::node& node) const { return {path_, node.source().begin.line}; }
  std::vector<const toml::node*> items(std::string_view key) const;
  std::string textOf(const toml::node& node, std::string_view key, const TextCheck& check) const;
  int64_t wholeNumberOf(const toml::node& node, std::string_view key, Range range) const;
  template <class T, class ReadItem>
  void readList(std::string_view key, std::vector<T>& target, const ReadItem& readItem) const;

  const toml::table& table_;
  std::string path_;
};

toml::table parseToml(std::string_view text, const std::string& path);

}  // namespace limno
