#include "text/toml_table.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/units.h"
#include "text/strings.h"

namespace limno {
namespace {

// Returns the first node that is not a text, a number, a boolean or a table of those, or else null.
const toml::node* flatten(const toml::table& table, const std::string& prefix,
                          std::map<std::string, std::string>& target) {
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string(key.str());
    if (node.is_table()) {
      if (const toml::node* odd = flatten(*node.as_table(), name + ".", target)) return odd;
    } else if (node.is_string()) {
      target[name] = node.value_or(std::string());
    } else if (node.is_boolean()) {
      target[name] = node.value_or(false) ? "true" : "false";
    } else if (node.is_number()) {
      target[name] =
          node.is_integer() ? std::to_string(node.value_or(int64_t{0})) : exactNumber(node.value_or(0.0));
    } else {
      return &node;
    }
  }
  return nullptr;
}

TomlValue tomlValueOf(const toml::node& node) {
  using Kind = TomlValue::Kind;
  if (const toml::array* list = node.as_array()) {
    std::vector<std::string> texts;
    std::vector<std::string> literals;
    for (const toml::node& item : *list) {
      TomlValue value = tomlValueOf(item);
      texts.push_back(std::move(value.text));
      literals.push_back(std::move(value.literal));
    }
    return {Kind::List, joined(texts, "+"), "[" + joined(literals, ", ") + "]"};
  }
  if (const auto* text = node.as_string()) return {Kind::Text, text->get(), tomlString(text->get())};
  const auto plain = [](Kind kind, const std::string& text) { return TomlValue{kind, text, text}; };
  if (node.is_boolean()) return plain(Kind::Boolean, node.value_or(false) ? "true" : "false");
  if (node.is_integer()) return plain(Kind::Number, std::to_string(node.value_or(int64_t{0})));
  if (const auto* real = node.as_floating_point())
    return plain(std::isfinite(real->get()) ? Kind::Number : Kind::Other, fmt::format("{}", real->get()));
  std::ostringstream written;
  written << toml::toml_formatter(node);
  if (const auto* moment = node.as_date_time(); moment != nullptr && moment->get().is_local())
    return plain(Kind::Timestamp, written.str().replace(std::string_view("2026-01-31").size(), 1, " "));
  return plain(node.is_date() ? Kind::Date : Kind::Other, written.str());
}

void addLeaves(const toml::node& node, TomlTable::Leaf leaf, std::vector<TomlTable::Leaf>& leaves) {
  if (const toml::table* table = node.as_table()) {
    leaf.path.emplace_back();
    for (const auto& [key, inner] : *table) {
      leaf.path.back() = key.str();
      addLeaves(inner, leaf, leaves);
    }
    return;
  }
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& item : *list) leaf.values.push_back(tomlValueOf(item));
  } else {
    leaf.values = {tomlValueOf(node)};
  }
  leaf.place.line = node.source().begin.line;
  leaves.push_back(std::move(leaf));
}

void addValues(const toml::table& table, const std::string& prefix,
               std::map<std::string, std::string>& values) {
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string(key.str());
    if (node.is_table()) {
      addValues(*node.as_table(), name + ".", values);
    } else if (node.is_array_of_tables()) {
      int number = 0;
      for (const toml::node& item : *node.as_array())
        addValues(*item.as_table(), fmt::format("{} {}.", name, ++number), values);
    } else {
      values[name] = tomlValueOf(node).literal;
    }
  }
}

}  // namespace

TomlTable::TomlTable(const toml::table& table, std::string path, const std::vector<std::string>& knownKeys)
    : table_(table), path_(std::move(path)) {
  for (const auto& [key, value] : table) {
    if (std::ranges::find(knownKeys, key.str()) != knownKeys.end()) continue;
    throw InputError({path_, key.source().begin.line},
                     phrase("unknown key '{}'; the nearest known here is '{}'", excerpt(key.str()),
                            nearestWord(key.str(), knownKeys)));
  }
}

void TomlTable::fail(std::string_view key, const std::string& problem) const {
  throw InputError(placeOf(has(key) ? *table_.get(key) : table_), problem);
}

std::string_view TomlTable::oneOf(std::initializer_list<std::string_view> keys) const {
  std::string_view given;
  for (const std::string_view key : keys) {
    if (!has(key)) continue;
    if (!given.empty()) fail(key, phrase("a plan has either '{}' or '{}', not both", given, key));
    given = key;
  }
  return given;
}

void TomlTable::read(std::string_view key, bool& target) const {
  if (!has(key)) return;
  if (!table_[key].is_boolean()) fail(key, phrase("'{}' must be true or false", key));
  target = table_[key].value_or(false);
}

void TomlTable::read(std::string_view key, std::string& target, const TextCheck& check) const {
  if (has(key)) target = textOf(*table_.get(key), key, check);
}

void TomlTable::readNumber(std::string_view key, double& target, double least, double most) const {
  std::vector numbers{target};
  readNumbers(key, numbers, least, most);
  if (numbers.size() != 1) fail(key, phrase("'{}' takes one number", key));
  target = numbers.front();
}

void TomlTable::readPositive(std::string_view key, double& target, double most) const {
  if (!has(key)) return;
  target = table_[key].is_number() ? table_[key].value_or(0.0) : 0;
  const bool inRange = target > 0 && target <= most;
  if (!inRange) fail(key, phrase("'{}' must be a number above 0 and at most {}", key, formatNumber(most)));
}

std::optional<int64_t> TomlTable::wholeNumber(std::string_view key, Range range) const {
  if (!has(key)) return std::nullopt;
  return wholeNumberOf(*table_.get(key), key, range);
}

template <class T, class ReadItem>
void TomlTable::readList(std::string_view key, std::vector<T>& target, const ReadItem& readItem) const {
  if (!has(key)) return;
  target.clear();
  for (const toml::node* item : items(key)) {
    T value = readItem(*item);
    if (std::ranges::find(target, value) != target.end())
      throw InputError(placeOf(*item), phrase("'{}' lists {} twice", key, value));
    target.push_back(std::move(value));
  }
}

void TomlTable::read(std::string_view key, std::vector<std::string>& target, const TextCheck& check) const {
  readList(key, target, [&](const toml::node& item) { return textOf(item, key, check); });
}

void TomlTable::read(std::string_view key, std::vector<size_t>& target, Range range) const {
  readList(key, target,
           [&](const toml::node& item) { return static_cast<size_t>(wholeNumberOf(item, key, range)); });
}

void TomlTable::readScales(std::string_view key, std::vector<double>& target, int64_t most) const {
  std::vector<size_t> scales;
  read(key, scales, {1, most});
  std::ranges::sort(scales);
  if (!scales.empty()) target.assign(scales.begin(), scales.end());
}

void TomlTable::readNumbers(std::string_view key, std::vector<double>& target, double least,
                            double most) const {
  readList(key, target, [&](const toml::node& item) {
    const double number = item.is_number() ? item.value_or(0.0) : std::nan("");
    if (number >= least && number <= most) return number;
    throw InputError(placeOf(item),
                     phrase("'{}' takes numbers from {} to {}", key, exactNumber(least), exactNumber(most)));
  });
}

void TomlTable::readNames(std::string_view key, std::vector<std::string>& target) const {
  readList(key, target, [&](const toml::node& item) {
    return item.is_integer() ? std::to_string(item.value_or(int64_t{0})) : textOf(item, key, {});
  });
}

void TomlTable::readCommand(std::string_view key, std::vector<std::string>& target) const {
  if (!has(key)) return;
  target.clear();
  if (table_[key].is_array()) {
    for (const toml::node* item : items(key)) target.push_back(textOf(*item, key, {}));
  } else {
    std::istringstream words(textOf(*table_.get(key), key, {}));
    for (std::string word; words >> word;) target.push_back(word);
  }
  if (target.empty()) fail(key, phrase("'{}' names no program", key));
}

void TomlTable::read(std::string_view key, std::map<std::string, std::string>& target) const {
  if (!has(key)) return;
  const toml::node* odd =
      table_[key].is_table() ? flatten(*table_[key].as_table(), "", target) : table_.get(key);
  if (odd != nullptr)
    throw InputError(placeOf(*odd), phrase("'{}' must be a table of texts, numbers, true and false", key));
}

void TomlTable::readLists(std::string_view key, std::vector<std::vector<std::string>>& target) const {
  if (!has(key)) return;
  target.clear();
  const std::vector<const toml::node*> lists = items(key);
  for (const toml::node* list : lists) {
    std::vector<std::string>& texts = target.emplace_back();
    if (list->is_array()) {
      for (const toml::node& item : *list->as_array()) texts.push_back(textOf(item, key, {}));
    } else if (lists.size() == 1) {
      texts.push_back(textOf(*list, key, {}));
    }
    if (texts.empty())
      fail(key, phrase(R"('{}' takes lists: [["a", "b"]] is one with two names, and [["a"], ["b"]] are two)",
                       key));
  }
}

std::vector<TomlTable::Leaf> TomlTable::leaves(std::string_view key) const {
  std::vector<Leaf> found;
  if (!has(key)) return found;
  if (!table_[key].is_table()) fail(key, phrase("'{}' must be a table, under a heading in brackets", key));
  addLeaves(*table_.get(key), {.place = {path_}}, found);
  return found;
}

std::map<std::string, TomlTable> TomlTable::namedTables(std::string_view key,
                                                        const std::vector<std::string>& knownKeys) const {
  std::map<std::string, TomlTable> found;
  const std::string problem =
      phrase("'{}' is followed by a name and a key, as in {}.NAME.{}", key, key, knownKeys.front());
  if (!has(key)) return found;
  if (!table_[key].is_table()) fail(key, problem);
  for (const auto& [name, node] : *table_[key].as_table()) {
    if (!node.is_table()) throw InputError(placeOf(node), problem);
    found.try_emplace(std::string(name.str()), *node.as_table(), path_, knownKeys);
  }
  return found;
}

std::vector<TomlTable> TomlTable::tables(std::string_view key,
                                         const std::vector<std::string>& knownKeys) const {
  std::vector<TomlTable> found;
  for (const toml::node* item : items(key)) {
    if (!item->is_table())
      throw InputError(placeOf(*item), phrase("'{}' must be a table, under a heading in brackets", key));
    found.emplace_back(*item->as_table(), path_, knownKeys);
  }
  return found;
}

std::vector<const toml::node*> TomlTable::items(std::string_view key) const {
  const toml::node* node = table_.get(key);
  if (node == nullptr) return {};
  if (!node->is_array()) return {node};
  std::vector<const toml::node*> all;
  for (const toml::node& item : *node->as_array()) all.push_back(&item);
  return all;
}

std::string TomlTable::textOf(const toml::node& node, std::string_view key, const TextCheck& check) const {
  std::string text = node.value_or(std::string());
  if (text.empty())
    throw InputError(placeOf(node), phrase("'{}' must be text in quotes, and not empty", key));
  try {
    if (check) check(text);
  } catch (const InputError& error) {
    throw InputError(placeOf(node), error.what());
  }
  return text;
}

int64_t TomlTable::wholeNumberOf(const toml::node& node, std::string_view key, Range range) const {
  const std::optional<int64_t> number = node.is_number() ? node.value<int64_t>() : std::nullopt;
  if (!number || *number < range.least || *number > range.most) {
    throw InputError(placeOf(node),
                     phrase("'{}' takes whole numbers from {} to {}", key, range.least, range.most));
  }
  return *number;
}

std::string tomlString(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string tomlKey(const std::vector<std::string>& parts) {
  const auto isBare = [](char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
  };
  std::vector<std::string> written;
  written.reserve(parts.size());
  for (const std::string& part : parts)
    written.push_back(!part.empty() && std::ranges::all_of(part, isBare) ? part : tomlString(part));
  return joined(written, ".");
}

std::map<std::string, std::string> tomlValues(std::string_view document) {
  std::map<std::string, std::string> values;
  try {
    addValues(parseToml(document, ""), "", values);
  } catch (const InputError&) {
    return {};
  }
  return values;
}

}  // namespace limno
