#pragma once

#include <cstdint>
#include <string>

#include "harness/plan/setup.h"

namespace limno {

// Where a set-up's tables lie, with the defaults filled in.
struct LakePlace {
  enum class Catalog : uint8_t { None, Rest, Jdbc, Hive };

  // What the set-up doesn't name is private, in this folder.
  LakePlace(const Setup& setup, const std::string& format, const std::string& folder);

  bool isOnS3() const { return warehouse.starts_with("s3a://"); }

  std::string warehouse;  // a path, or s3a://…
  Catalog catalog = Catalog::None;
  std::string catalogAddress;
  bool hasOwnCatalog = false;  // that Limno makes
  std::string catalogName;
  std::string catalogToken;
  std::string s3Endpoint;
  std::string s3Region;
  std::string identity;  // for OwnNamespace; empty where all is private
};

// A set-up that loads tables into the user's catalog, or on a cluster, must say where their files go. Throws
// InputError.
void checkLakePlace(const Setup& setup);

}  // namespace limno
