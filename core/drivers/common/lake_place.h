#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/plan/setup.h"

namespace limno {

// This struct says where a set-up's tables are stored, with the defaults filled in.
struct LakePlace {
  enum class Catalog : uint8_t { None, Rest, Jdbc, Hive };

  // A warehouse or catalog that the set-up doesn't name is private, and is kept in `folder`.
  LakePlace(const Setup& setup, const std::string& format, const std::string& folder);

  bool isOnS3() const { return warehouse.starts_with("s3a://"); }
  // Returns how the tables are held, for the run's facts. That is unknown where a REST catalog chooses it.
  std::string storage() const {
    return isOnS3() || !s3Endpoint.empty() ? "s3" : catalog == Catalog::Rest ? "" : "disk";
  }

  // Returns the path as an address with a scheme, without which Trino finds no file.
  static std::string withScheme(const std::string& path) {
    return path.starts_with('/') ? "file://" + path : path;
  }

  std::string warehouse;  // a path, or s3a://…
  Catalog catalog = Catalog::None;
  std::string catalogAddress;
  bool hasOwnCatalog = false;  // Limno makes the catalog
  std::string catalogName;
  std::string catalogToken;
  std::string catalogCredential;
  std::string catalogScope;
  std::string catalogTokenAddress;
  std::string catalogWarehouse;  // a name
  std::string s3Endpoint;
  std::string s3Region;
  std::string identity;       // for OwnNamespace; empty where all is private
  std::string keptNamespace;  // of the tables that an earlier engine has left in the folder, if any
};

// Returns the one among the files of an Iceberg table's metadata folder that has the highest version. Throws
// EngineError if there is none, or several.
std::string newestMetadataFile(const std::string& table, const std::vector<std::string>& files);

bool namesS3(const Setup& setup);

// Leaves word in the folder for the next engine's LakePlace.
void keepNamespace(const std::string& name, const std::string& folder);

// Throws InputError if the set-up doesn't say where its tables' files are. It must do so to use an existing
// schema, or to load tables into the user's catalog or on a cluster.
void checkLakePlace(const Setup& setup);

}  // namespace limno
