#pragma once

#include <algorithm>
#include <any>
#include <map>
#include <typeindex>

namespace limno {

// This class holds the part of a plan that only its suite understands, as a struct that the suite defines. A
// struct that was never changed has its defaults.
class SuiteConfig {
 public:
  template <class Config>
  const Config& as() const {
    static const Config defaults;
    const auto found = entries_.find(typeid(Config));
    return found == entries_.end() ? defaults : std::any_cast<const Config&>(found->second.value);
  }

  template <class Config>
  Config& as() {
    Entry& entry = entries_[typeid(Config)];
    if (!entry.value.has_value()) entry = {Config(), areEqual<Config>};
    return std::any_cast<Config&>(entry.value);
  }

  bool operator==(const SuiteConfig& other) const {
    const auto agrees = [&](const auto& entry) { return entry.second.areEqual(*this, other); };
    return std::ranges::all_of(entries_, agrees) && std::ranges::all_of(other.entries_, agrees);
  }

 private:
  struct Entry {
    std::any value;
    bool (*areEqual)(const SuiteConfig& first, const SuiteConfig& second) = nullptr;
  };

  template <class Config>
  static bool areEqual(const SuiteConfig& first, const SuiteConfig& second) {
    return first.as<Config>() == second.as<Config>();
  }

  std::map<std::type_index, Entry> entries_;
};

}  // namespace limno
