#include "workspace/named_store.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "text/encoding.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kLongestName = 120;

template <class IsTaken>
std::string firstFree(const std::string& name, const IsTaken& isTaken) {
  std::string candidate = name;
  for (int number = 2; isTaken(candidate); ++number)
    candidate = fmt::format("{}-{}", shortened(name, kLongestName - 12), number);
  return candidate;
}

}  // namespace

NamedStore NamedStore::ofDatasets(const Workspace& workspace) {
  return {workspace.path(kDatasetsFolder), ".limno",
          [](const std::string& name) { return phrase("there is no dataset '{}'", name); }};
}

NamedStore NamedStore::ofQuerySets(const Workspace& workspace) {
  return {workspace.path(kQuerySetsFolder), ".json",
          [](const std::string& name) { return phrase("there is no query set '{}'", name); }};
}

std::vector<std::string> NamedStore::names() const {
  std::vector<std::string> names;
  for (const std::string& file : namesInFolder(folder_)) {
    if (!file.ends_with(ending_)) continue;
    std::string name = file.substr(0, file.size() - ending_.size());
    if (name == usableName(name)) names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

bool NamedStore::contains(const std::string& name) const {
  return name == usableName(name) && pathExists(pathFor(name));
}

std::string NamedStore::freeName(const std::string& name) const {
  return firstFree(name, [&](const std::string& candidate) { return contains(candidate); });
}

std::string NamedStore::pathFor(const std::string& name) const {
  if (name != usableName(name)) {
    throw InputError(
        phrase("'{}' can't be a name: use 1 to {} characters on one line, with no slash and no dot in front",
               excerpt(name), kLongestName));
  }
  return joinPath(folder_, name + ending_);
}

std::string NamedStore::existingPath(const std::string& name) const {
  if (!contains(name)) throw InputError(withSuggestion(unknown_(excerpt(name)), name, names()));
  return pathFor(name);
}

void NamedStore::rename(const std::string& name, const std::string& newName) const {
  const std::string from = existingPath(name);
  const std::string to = pathFor(newName);
  // On a disk that ignores case, both names may be the same file.
  if (pathExists(to) && !std::filesystem::equivalent(from, to))
    throw InputError(phrase("the name '{}' is taken", newName));
  std::filesystem::rename(from, to);
}

void NamedStore::remove(const std::string& name) const {
  std::filesystem::remove(existingPath(name));
}

std::string freeName(const std::string& name, const std::vector<std::string>& taken) {
  return firstFree(name,
                   [&](const std::string& candidate) { return std::ranges::count(taken, candidate) > 0; });
}

std::string freeFolder(const std::string& folder, const std::string& name) {
  return joinPath(folder, firstFree(name, [&](const std::string& candidate) {
                    return pathExists(joinPath(folder, candidate));
                  }));
}

std::string usableName(const std::string& text) {
  std::string name = text;
  repairUtf8(name);
  name = singleLine(name);
  std::ranges::replace(name, '/', '-');
  name.erase(0, name.find_first_not_of(". "));
  if (name.size() > kLongestName) name = shortened(name, kLongestName - 3);
  return name.empty() ? "data" : name;
}

}  // namespace limno
