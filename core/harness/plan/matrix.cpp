#include "harness/plan/matrix.h"

#include <algorithm>

#include "harness/plan/plan_writer.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_reader.h"

namespace limno {
namespace {

constexpr size_t kMostCombinations = 100;

void checkAxis(const TomlTable::Leaf& leaf) {
  // The others say where an engine is, and may hold paths and secrets.
  const std::vector<std::string> sweepable{"settings", "layout", "format",       "version", "memory",
                                           "buckets",  "mode",   "partition_by", "index",   "insert"};
  const std::string key = tomlKey(leaf.path);
  if (std::ranges::count(sweepable, leaf.path.front()) == 0)
    throw InputError(leaf.place, withSuggestion(phrase("a matrix can't sweep '{}'", excerpt(key)),
                                                leaf.path.front(), sweepable));
  if (leaf.values.empty()) throw InputError(leaf.place, phrase("'{}' lists no value", excerpt(key)));
  for (const TomlValue& value : leaf.values) {
    if (value.kind == TomlValue::Kind::Other)
      throw InputError(
          leaf.place,
          phrase("'{}' must list texts, numbers or lists; name a table's keys one by one", excerpt(key)));
    if (std::ranges::count(leaf.values, value) > 1)
      throw InputError(leaf.place, phrase("'{}' lists {} twice", excerpt(key), excerpt(value.literal)));
    // The values go into the set-ups' names.
    if (const Setup probe{.settings = {{joined(leaf.path, "."), value.text}}}; withoutSecrets(probe) != probe)
      throw InputError(leaf.place, phrase("'{}' holds a secret, which belongs in a [[setup]]", excerpt(key)));
  }
}

Matrix readMatrix(const TomlTable& top) {
  Matrix matrix;
  size_t combinations = 1;
  for (const TomlTable::Leaf& leaf : top.leaves("matrix")) {
    if (leaf.path == std::vector<std::string>{"setups"}) {
      for (const TomlValue& value : leaf.values) matrix.setups.push_back(value.text);
      continue;
    }
    checkAxis(leaf);
    matrix.axes.push_back({leaf.path, leaf.values});
    combinations *= leaf.values.size();
    if (combinations > kMostCombinations)
      throw InputError(leaf.place, phrase("a matrix may have at most {} combinations", kMostCombinations));
  }
  return matrix;
}

// A number or a switch would say nothing without its key.
std::string labelOf(const Matrix::Axis& axis, const TomlValue& value) {
  constexpr size_t kLongestLabel = 40;
  const std::string& key = axis.key.back();
  const std::string text = shortened(singleLine(value.text), kLongestLabel);
  if (text.empty()) return "no-" + singleLine(key);
  const bool speaksForItself =
      value.kind == TomlValue::Kind::List ||
      (value.kind == TomlValue::Kind::Text && !isAmong(text, {"on", "off", "true", "false"}));
  return speaksForItself ? text : singleLine(key.substr(key.rfind('.') + 1)) + "=" + text;
}

// Each entry has the end of a set-up's name, and the lines that make it.
std::vector<std::pair<std::string, std::string>> combinationsOf(const Matrix& matrix) {
  std::vector<std::pair<std::string, std::string>> combinations(1);
  for (const Matrix::Axis& axis : matrix.axes) {
    for (const auto& [ending, lines] : std::exchange(combinations, {})) {
      for (const TomlValue& value : axis.values)
        combinations.emplace_back(fmt::format("{}-{}", ending, labelOf(axis, value)),
                                  fmt::format("{}{} = {}\n", lines, tomlKey(axis.key), value.literal));
    }
  }
  return combinations;
}

}  // namespace

Key::Custom matrixKey(Matrix& matrix) {
  return {[&](const TomlTable& top, const std::string&) { matrix = readMatrix(top); },
          [&](PlanWriter& out) {
            if (matrix == Matrix()) return;
            out.heading("[matrix]");
            if (!matrix.setups.empty()) out.key("setups", matrix.setups);
            for (const auto& [key, values] : matrix.axes) out.key(tomlKey(key), values);
          }};
}

void checkMatrix(const TomlTable& top, Plan& plan) {
  try {
    for (const std::string& name : plan.matrix.setups)
      placeOfName(name, namesOf(plan.setups), phrase("the plan has no set-up '{}'", excerpt(name)));
    setupsOfMatrix(plan);
  } catch (const InputError& error) {
    top.fail("matrix", error.what());
  }
}

std::vector<Setup> setupsOfMatrix(const Plan& plan) {
  if (plan.matrix.axes.empty()) return plan.setups;
  const std::vector<std::string>& chosen = plan.matrix.setups;
  std::vector<Setup> all;
  for (const Setup& setup : plan.setups) {
    if (!chosen.empty() && std::ranges::count(chosen, setup.name) == 0) {
      all.push_back(setup);
      continue;
    }
    for (const auto& [ending, lines] : combinationsOf(plan.matrix)) {
      std::string name = setup.name + ending;
      for (int number = 2; std::ranges::count(all, name, &Setup::name) > 0; ++number)
        name = fmt::format("{}{}-{}", setup.name, ending, number);
      try {
        all.emplace_back(withKeys(setup, lines)).name = name;
      } catch (const InputError& error) {
        const std::string problem =
            phrase("the matrix does not fit '{}': {}", excerpt(setup.name), error.what());
        throw InputError(
            plan.setups.size() == 1 ? problem : phrase("{}. Its 'setups' can name those to sweep", problem));
      }
    }
  }
  return all;
}

}  // namespace limno
