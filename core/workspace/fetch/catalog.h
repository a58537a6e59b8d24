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

  // Whether its addresses have {date} for the day of a monthly release, and perhaps {year} too.
  bool isMonthly() const;
  // With that day, written as 2026-01-31, filled in.
  PublicSource releasedOn(const std::string& date) const;
};

// The days on which the newest monthly release may have come out, the likeliest first.
std::vector<std::string> releaseDaysUpTo(const std::string& today);

// From this file; with none, from the one that LIMNO_CATALOG names, or else the built-in catalog.
std::vector<PublicSource> loadCatalog(const std::string& path = {});

// Throws InputError for an unknown name.
PublicSource findSource(const std::vector<PublicSource>& catalog, const std::string& name);

}  // namespace limno
