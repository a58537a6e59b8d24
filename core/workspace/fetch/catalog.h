#pragma once

#include <string>
#include <vector>

namespace limno {

// Describes public data that can be downloaded.
struct PublicSource {
  std::string name;
  std::string title;
  std::string url;
  std::string terms;
  // These give the publisher's checksum, or its URL. Both may be empty.
  std::string md5;
  std::string md5Url;

  // Returns whether the URL has {date} for the day of a monthly release. Addresses may have {year} too.
  bool isMonthly() const;
  // Returns the source with this day, written as 2026-01-31, filled into its addresses.
  PublicSource releasedOn(const std::string& date) const;
};

// Returns the days on which the newest monthly release may have come out, the likeliest first.
std::vector<std::string> releaseDaysUpTo(const std::string& today);

// Reads this file or, with no path, the one that LIMNO_CATALOG names, or else the built-in catalog.
std::vector<PublicSource> loadCatalog(const std::string& path = {});

// Throws InputError for an unknown name.
PublicSource findSource(const std::vector<PublicSource>& catalog, const std::string& name);

}  // namespace limno
