#include "search/ingest/xml_prolog.h"

#include <algorithm>
#include <array>

#include "search/ingest/xml_markup.h"
#include "text/strings.h"

namespace limno {
namespace {

void checkXmlEncoding(const InputFile& file) {
  std::string_view declaration = trimmed(file.head);
  if (!declaration.starts_with("<?xml")) return;
  declaration = declaration.substr(0, declaration.find("?>"));
  const size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (quote == std::string_view::npos) return;
  const std::string_view declared =
      declaration.substr(quote + 1, declaration.find(declaration[quote], quote + 1) - quote - 1);

  std::string name = asciiLowered(declared);
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  constexpr auto kKnown =
      std::to_array<std::string_view>({"utf8", "utf8sig", "utf16", "utf16le", "utf16be", "ascii", "usascii",
                                       "iso88591", "latin1", "windows1252", "cp1252"});
  if (std::ranges::find(kKnown, name) != kKnown.end()) return;
  throw InputError({file.path, 1},
                   phrase("the encoding '{}' is not read; save the file as UTF-8", excerpt(declared)));
}

std::shared_ptr<const XmlEntities> entitiesThrough(const Chunk& chunk,
                                                   std::shared_ptr<const XmlEntities> before,
                                                   const std::string& path) {
  const std::string_view text = chunk.text;
  std::shared_ptr<XmlEntities> extended;
  for (auto markup = nextOpaque(text, 0); markup; markup = nextOpaque(text, markup->end)) {
    const std::string_view doctype = text.substr(markup->begin, markup->end - markup->begin);
    if (!doctype.starts_with("<!DOCTYPE") || doctype.find("<!ENTITY") == std::string_view::npos) continue;
    if (!extended) extended = std::make_shared<XmlEntities>(*before);
    const uint64_t lines = countLineEnds(text.substr(0, markup->begin));
    extended->declare(doctype, {path, chunk.firstLine + lines});
  }
  return extended ? extended : std::move(before);
}

}  // namespace

std::optional<uint64_t> readXmlInBatches(const InputFile& file, ImportContext& context,
                                         const RecordCutter& cut, const XmlBatchMaker& makeBatch) {
  checkXmlEncoding(file);
  auto entities = std::make_shared<const XmlEntities>();
  return readInBatches(file, context, cut, [&](const Chunk& chunk) {
    entities = entitiesThrough(chunk, entities, file.path);
    return makeBatch(entities);
  });
}

}  // namespace limno
