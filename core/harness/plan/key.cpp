#include "harness/plan/key.h"

#include <algorithm>

#include "base/paths.h"
#include "harness/plan/plan_writer.h"

namespace limno {
namespace {

struct KeyReader {
  const Key& key;
  const TomlTable& table;
  const std::string& planPath;

  TomlTable::Range wholeRange() const {
    return {static_cast<int64_t>(key.range.least), static_cast<int64_t>(key.range.most)};
  }

  void operator()(bool* value) const { table.read(key.name, *value); }
  void operator()(int* value) const { table.read(key.name, *value, wholeRange()); }
  void operator()(size_t* value) const { table.read(key.name, *value, wholeRange()); }
  void operator()(double* value) const {
    if (key.range.excludesZero) return table.readPositive(key.name, *value, key.range.most);
    table.readNumber(key.name, *value, key.range.least, key.range.most);
  }
  void operator()(std::string* value) const {
    table.read(key.name, *value, key.check);
    if (key.isPath) *value = pathInPlan(*value, planPath);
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
    table.readScales(key.name, *scales, wholeRange().most);
  }
  void operator()(std::vector<std::string>* values) const {
    table.read(key.name, *values, key.check);
    if (!key.isPath) return;
    for (std::string& path : *values) path = pathInPlan(path, planPath);
  }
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
    out.keyIfSet(key.name, key.isPath ? out.path(*value) : *value);
  }
  template <class T>
  void operator()(std::optional<T>* value) const {
    if (value->has_value()) out.key(key.name, **value);
  }
  void operator()(std::vector<std::string>* values) const {
    if (key.isPath) return out.paths(key.name, *values);
    out.key(key.name, *values);
  }
  void operator()(const Key::Custom& custom) const {
    if (custom.write) custom.write(out);
  }
};

}  // namespace

void readKeys(const std::vector<Key>& keys, const TomlTable& table, const std::string& planPath) {
  for (const Key& key : keys) {
    if (table.has(key.name)) std::visit(KeyReader{key, table, planPath}, key.value);
  }
}

void writeKey(const Key& key, PlanWriter& out) {
  if (key.isWritten) std::visit(KeyWriter{key, out}, key.value);
}

std::string pathInPlan(const std::string& path, const std::string& planPath) {
  return path.empty() ? path : absolutePath(joinPath(parentFolder(planPath), path));
}

}  // namespace limno
