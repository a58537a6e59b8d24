#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "base/job.h"

namespace limno {

// Returns "limno_" followed by 16 random hex digits.
std::string newOwnName();

// This class names the one namespace that Limno writes to in a user's lake. A marker file stays in the cache
// folder until release(), so that a later run can remove what a killed one has left, and nothing else.
class OwnNamespace {
 public:
  // `lake` identifies the lake, and only its hash is stored. If it is empty, no marker file is made. `folder`
  // is the engine's own folder, which tells what run the namespace belongs to.
  OwnNamespace(const std::string& lake, const std::string& folder);
  // Takes over a namespace in a private lake, which needs no marker file.
  explicit OwnNamespace(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }
  // Removes the marker file. The caller must have dropped the namespace first.
  void release() const;
  // Calls `drop` with a deadline, and then release(). If it throws, the next run removes the namespace.
  void tidyUp(const std::function<void(const Job&)>& drop) const noexcept;

  // Returns the namespaces, in any lake, whose makers worked within the folder and died before release().
  static std::vector<std::string> leftovers(const std::string& folder);
  // Calls `remove` for each namespace that a dead process has left in this lake.
  static void removeLeftovers(const std::string& lake,
                              const std::function<void(const std::string& name)>& remove);

 private:
  std::string name_ = newOwnName();
  std::string note_;
  Descriptor lock_;
};

}  // namespace limno
