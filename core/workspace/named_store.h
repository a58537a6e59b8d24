#pragma once

#include <string>
#include <vector>

#include "workspace/workspace.h"

namespace limno {

// Things of one kind that the user names, each a file in one folder of the workspace.
class NamedStore {
 public:
  static NamedStore ofDatasets(const Workspace& workspace);
  static NamedStore ofQuerySets(const Workspace& workspace);

  // In byte order.
  std::vector<std::string> names() const;
  bool contains(const std::string& name) const;
  // By the disk as it is now, which may ignore case.
  std::string freeName(const std::string& name) const;

  // These throw InputError: for a name that no file may have, and for one that is not on the store.
  std::string pathFor(const std::string& name) const;
  std::string existingPath(const std::string& name) const;

  // Never replaces another.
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

// The name itself if it is not taken, else the first free one of name-2, name-3 and so on.
std::string freeName(const std::string& name, const std::vector<std::string>& taken);

// A path in the folder that nothing has yet, so that an export overwrites nothing.
std::string freeFolder(const std::string& folder, const std::string& name);

// The nearest name that a store takes.
std::string usableName(const std::string& text);

}  // namespace limno
