#pragma once

#include <string>
#include <vector>

namespace limno {

// Public data that can be downloaded.
struct PublicSource {
  std::string name;
  std::string title;
  std::string url;
  std::string terms;
  // The publisher's checksum, or where it stands; both may be empty.
  std::string md5;
  std::string md5Url;
};

// From this file; with none, from the one that LIMNO_CATALOG names, or else the built-in catalog.
std::vector<PublicSource> loadCatalog(const std::string& path = {});

// Throws InputError for an unknown name.
PublicSource findSource(const std::vector<PublicSource>& catalog, const std::string& name);

}  // namespace limno
