#include "fetch/catalog.h"

#include <algorithm>

#include "base/programs.h"
#include "base/resources.h"
#include "text/strings.h"
#include "text/text_stream.h"
#include "text/toml_table.h"
#include "workspace/shelf.h"

namespace limno {

std::vector<PublicSource> loadCatalog(const std::string& path) {
  const std::string file = path.empty() ? environmentVariable("LIMNO_CATALOG") : path;
  const toml::table document =
      parseToml(file.empty() ? std::string(resourceText("catalog.toml")) : readTextFile(file), file);
  std::vector<PublicSource> catalog;
  for (const TomlTable& table : TomlTable(document, file, {"source"})
                                    .tables("source", {"name", "title", "url", "terms", "md5", "md5_url"})) {
    PublicSource& source = catalog.emplace_back();
    table.read("name", source.name);
    table.read("title", source.title);
    table.read("url", source.url);
    table.read("terms", source.terms);
    table.read("md5", source.md5);
    table.read("md5_url", source.md5Url);
    if (source.name != usableName(source.name) || source.url.empty())
      table.fail("name", phrase("a source needs a url, and a name that suits a dataset"));
  }
  return catalog;
}

PublicSource findSource(const std::vector<PublicSource>& catalog, const std::string& name) {
  const auto found = std::ranges::find(catalog, name, &PublicSource::name);
  if (found == catalog.end())
    throw InputError(
        withSuggestion(phrase("the catalog has no '{}'", excerpt(name)), name, namesOf(catalog)));
  return *found;
}

}  // namespace limno
