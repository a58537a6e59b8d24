#include "harness/plan/key.h"

#include <algorithm>

#include "base/paths.h"
#include "harness/plan/plan_writer.h"
#include "text/strings.h"

namespace limno {
namespace {

struct KeyReader {
  const Key& key;
  const TomlTable& table;
  const std::string& planPath;

  TomlTable::Range wholeRange() const {
    return {static_cast<int64_t>(key.range.least), static_cast<int64_t>(key.range.most)};
  }

  void readScript(std::string& script) const {
    std::vector<std::string> statements;
    table.read(key.name, statements);
    script.clear();
    // A statement may end in a comment, which would swallow a semicolon on its line.
    for (const std::string& statement : statements)
      script += script.empty() ? statement : (script.find("--") == kNowhere ? ";\n" : "\n;\n") + statement;
  }

  void operator()(bool* value) const { table.read(key.name, *value); }
  void operator()(int* value) const { table.read(key.name, *value, wholeRange()); }
  void operator()(size_t* value) const { table.read(key.name, *value, wholeRange()); }
  void operator()(double* value) const {
    if (key.range.excludesZero) return table.readPositive(key.name, *value, key.range.most);
    table.readNumber(key.name, *value, key.range.least, key.range.most);
  }
  void operator()(std::string* value) const {
    if (key.kind == Key::Kind::Number) {
      *value = std::to_string(table.wholeNumber(key.name, wholeRange()).value_or(0));
      return;
    }
    if (key.kind == Key::Kind::Script) return readScript(*value);
    table.read(key.name, *value, key.check);
    if (!key.choices.empty() && std::ranges::count(key.choices, *value) == 0)
      table.fail(key.name, withSuggestion(phrase("'{}' can't be '{}'", key.name, excerpt(*value)), *value,
                                          key.choices));
    if (key.holdsPath(*value)) *value = pathInPlan(*value, planPath);
  }
  template <class T>
  void operator()(std::optional<T>* value) const {
    (*this)(&value->emplace());
  }
  void operator()(std::vector<size_t>* values) const {
    table.read(key.name, *values, wholeRange());
    if (key.isSorted) std::ranges::sort(*values);
  }
  void operator()(std::vector<double>* scales) const {
    if (key.range.least >= 1) return table.readScales(key.name, *scales, wholeRange().most);
    table.readNumbers(key.name, *scales, key.range.least, key.range.most);
    std::ranges::sort(*scales);
  }
  void operator()(std::vector<std::string>* values) const {
    if (key.kind == Key::Kind::Name) return table.readNames(key.name, *values);
    if (key.kind == Key::Kind::CommandLine) return table.readCommand(key.name, *values);
    table.read(key.name, *values, key.check);
    for (std::string& text : *values) text = key.holdsPath(text) ? pathInPlan(text, planPath) : text;
  }
  void operator()(std::map<std::string, std::string>* values) const { table.read(key.name, *values); }
  void operator()(const Key::Custom& custom) const {
    if (custom.read) custom.read(table, planPath);
  }
};

struct KeyWriter {
  const Key& key;
  PlanWriter& out;

  template <class T>
  void operator()(T* value) const {
    out.key(key.name, *value);
  }
  void operator()(std::string* value) const {
    const std::optional<uint64_t> number = parseWholeNumber(*value);
    if (key.kind == Key::Kind::Number && number) return out.key(key.name, *number);
    out.keyIfSet(key.name, key.holdsPath(*value) ? out.path(*value) : *value);
  }
  template <class T>
  void operator()(std::optional<T>* value) const {
    if (value->has_value()) out.key(key.name, **value);
  }
  void operator()(std::vector<std::string>* values) const {
    if (key.kind == Key::Kind::Path) return out.paths(key.name, *values);
    out.key(key.name, *values);
  }
  void operator()(std::map<std::string, std::string>* values) const {
    for (const auto& [name, value] : *values)
      out.key(fmt::format("{}.{}", key.name, tomlString(name)), value);
  }
  void operator()(const Key::Custom& custom) const {
    if (custom.write) custom.write(out);
  }
};

}  // namespace

bool Key::holdsPath(std::string_view text) const {
  if (kind == Kind::Place && text.find("://") != kNowhere) return false;
  return kind == Kind::Path ||
         ((kind == Kind::PathOrVariable || kind == Kind::Place) && !text.starts_with("${"));
}

std::vector<std::pair<std::string, Key>> dottedKeys(const std::vector<KeyTable>& tables) {
  std::vector<std::pair<std::string, Key>> keys;
  for (const KeyTable& table : tables) {
    for (const Key& key : table.keys)
      keys.emplace_back(fmt::format("{}{}{}", table.name, table.name.empty() ? "" : ".", key.name), key);
  }
  return keys;
}

void readKeys(const std::vector<Key>& keys, const TomlTable& table, const std::string& planPath) {
  for (const Key& key : keys) {
    if (table.has(key.name)) std::visit(KeyReader{key, table, planPath}, key.value);
  }
}

void writeKey(const Key& key, PlanWriter& out) {
  if (key.isWritten) std::visit(KeyWriter{key, out}, key.value);
}

void writeKeysUnder(const std::string& prefix, const std::vector<Key>& keys, PlanWriter& out) {
  for (const Key& key : keys) {
    if (const std::string line = keyText(key); !line.empty()) out.line(fmt::format("{}.{}", prefix, line));
  }
}

std::string keyText(const Key& key) {
  PlanWriter out("");
  writeKey(key, out);
  return std::string(trimmed(out.text()));
}

void readKeyText(const Key& key, const std::string& text) {
  const toml::table document = parseToml(text, key.title);
  std::get<Key::Custom>(key.value).read(TomlTable(document, key.title, {std::string(key.name)}), "");
}

std::string pathInPlan(const std::string& path, const std::string& planPath) {
  return path.empty() ? path : absolutePath(joinPath(parentFolder(planPath), path));
}

}  // namespace limno
