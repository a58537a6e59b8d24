#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/error.h"

namespace limno {

// EntityGrowth measures how much a stretch of XML has grown by the expansion of its entities.
struct EntityGrowth {
  size_t written = 0;
  size_t added = 0;

  bool isExcessive() const { return added > 1'000'000 + 10 * written; }
  static std::string complaint() { return phrase("entities make the text more than ten times as long"); }
};

// XmlEntities decodes character references, XML's five entities, Latin-1's named ones (all that the DBLP DTD
// declares) and those that a document declares itself. It never opens an external entity or DTD.
class XmlEntities {
 public:
  // Learns the entities of a DOCTYPE's internal subset. Throws InputError for one that expands beyond reason.
  void declare(std::string_view doctype, const Place& place);

  // Appends the text, decoded once. Returns false if it has an unknown entity, which then stays as written.
  // Decoding stops early once the growth is excessive.
  bool decode(std::string_view text, std::string& decoded, EntityGrowth& growth) const;

 private:
  bool appendEntity(std::string_view name, std::string& decoded) const;
  void expand(const std::string& name, std::map<std::string, std::string>& pending, int depth,
              const Place& place);

  std::map<std::string, std::string, std::less<>> declared_;  // fully decoded
  EntityGrowth declaredGrowth_;
};

}  // namespace limno
