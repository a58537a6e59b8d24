#pragma once

#include <string>
#include <vector>

#include "workspace/workspace.h"

namespace limno {

// Stores things of one kind that the user names, each as a file in one folder of the workspace.
class NamedStore {
 public:
  static NamedStore ofDatasets(const Workspace& workspace);
  static NamedStore ofQuerySets(const Workspace& workspace);

  // Returns the names in byte order.
  std::vector<std::string> names() const;
  bool contains(const std::string& name) const;
  // Works like the free function freeName(), but asks the disk, which may ignore case.
  std::string freeName(const std::string& name) const;

  // Both throw InputError for an invalid name, and existingPath() also for one that is not in the store.
  std::string pathFor(const std::string& name) const;
  std::string existingPath(const std::string& name) const;

  // Throws InputError if the new name is taken.
  void rename(const std::string& name, const std::string& newName) const;
  void remove(const std::string& name) const;

 private:
  using Complaint = std::string (*)(const std::string& name);

  NamedStore(std::string folder, std::string ending, Complaint unknown)
      : folder_(std::move(folder)), ending_(std::move(ending)), unknown_(unknown) {}

  std::string folder_;
  std::string ending_;
  Complaint unknown_;
};

// Returns the name if it is not taken, or else the first free one of name-2, name-3 and so on.
std::string freeName(const std::string& name, const std::vector<std::string>& taken);

// Returns a path in the folder that does not exist yet, so that an export overwrites nothing.
std::string freeFolder(const std::string& folder, const std::string& name);

// Returns the nearest name that a store accepts.
std::string usableName(const std::string& text);

}  // namespace limno
