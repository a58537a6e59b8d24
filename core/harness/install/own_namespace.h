#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/descriptor.h"

namespace limno {

// "limno_" and 16 random hex digits.
std::string newOwnName();

// The name of the one namespace that Limno writes under in a user's lake. A note of it stays in the cache
// folder until it is released, so that a later run can remove what a killed one has left, and nothing else.
class OwnNamespace {
 public:
  // `lake` tells one lake from another; only its hash is written down. With an empty one, no note is made.
  // `folder` is the engine's own, and tells which run it belongs to.
  OwnNamespace(const std::string& lake, const std::string& folder);

  const std::string& name() const { return name_; }
  // Once all in it is gone.
  void release() const;

  // Those of any lake whose makers worked within the folder, and have gone without releasing them.
  static std::vector<std::string> leftovers(const std::string& folder);
  // Has `remove` take away each that was noted for this lake by a process that has died.
  static void removeLeftovers(const std::string& lake,
                              const std::function<void(const std::string& name)>& remove);

 private:
  std::string name_ = newOwnName();
  std::string note_;
  Descriptor lock_;
};

}  // namespace limno
