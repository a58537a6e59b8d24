#include "search/ingest/dblp_records.h"

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "base/units.h"
#include "search/ingest/flat_record.h"
#include "search/ingest/xml_markup.h"
#include "text/interner.h"
#include "text/limits.h"
#include "text/strings.h"

namespace limno {
namespace {

using EventKind = DblpRecords::Event::Kind;

bool isPaper(std::string_view name) {
  constexpr auto kPapers =
      std::to_array<std::string_view>({"inproceedings", "article", "proceedings", "incollection", "book",
                                       "phdthesis", "mastersthesis", "data"});
  return std::ranges::find(kPapers, name) != kPapers.end();
}

class ChunkParser {
 public:
  ChunkParser(const Chunk& chunk, const std::string& path, const XmlEntities& entities, DblpRecords& records)
      : chunk_(chunk), text_(chunk.text), path_(path), entities_(entities), records_(records) {}

  void run() {
    for (size_t at = 0; const std::optional<Markup> markup = nextMarkup(text_, at);) at = read(*markup);
  }

 private:
  // Returns the position after the markup, or after the whole record if the markup starts one.
  size_t read(const Markup& markup) {
    offset_ = markup.begin;
    if (markup.kind == Markup::Kind::Unfinished) fail(phrase("the XML is truncated: it ends inside a tag"));
    if (markup.kind == Markup::Kind::Opaque) return markup.end;
    if (markup.kind == Markup::Kind::End) {
      addEvent(EventKind::Closes, std::string(markup.name));
      return markup.end;
    }
    if (isDblpRecord(markup.name)) return readRecord(markup);
    if (text_.substr(markup.begin, markup.end - markup.begin).find(" key=") != std::string_view::npos) {
      addEvent(EventKind::Warns, phrase("a record of an unknown type was skipped"));
    }
    if (markup.kind == Markup::Kind::Start) addEvent(EventKind::Opens, std::string(markup.name));
    return markup.end;
  }

  size_t readRecord(const Markup& start) {
    if (!hasZeros_ && flat_.read(text_.substr(start.begin))) {
      if (isPaper(start.name)) addFlatPaper();
      return start.begin + flat_.bytes();
    }
    const size_t end =
        start.kind == Markup::Kind::Empty ? start.end : findElementEnd(text_, start.end, start.name);
    if (end == std::string_view::npos)
      fail(phrase("the XML is truncated or malformed: <{}> is never closed", start.name));

    checkSize(text_.substr(start.begin, end - start.begin));

    // Entities are decoded here, as pugixml reads no DTD. White space matters, as in "<i>a</i> <i>b</i>".
    constexpr unsigned kOptions = pugi::parse_minimal | pugi::parse_cdata | pugi::parse_ws_pcdata;
    buffer_.assign(text_, start.begin, end - start.begin);
    const pugi::xml_parse_result result =
        document_.load_buffer_inplace(buffer_.data(), buffer_.size(), kOptions, pugi::encoding_utf8);
    if (!result) {
      offset_ += static_cast<size_t>(result.offset);
      fail(phrase("malformed XML: {}", asciiLowered(result.description())));
    }
    if (isPaper(start.name)) addPaper(document_.first_child());
    return end;
  }

  // Tags are limited because pugixml takes about 64 bytes for each. A short record can't break either limit.
  void checkSize(std::string_view record) const {
    constexpr size_t kMostTags = 1'000'000;
    if (record.size() < kDeepestNesting * std::string_view("<a>").size()) return;
    size_t depth = 0;
    size_t tags = 0;
    for (auto markup = nextMarkup(record, 0); markup; markup = nextMarkup(record, markup->end)) {
      if (markup->kind == Markup::Kind::Start && ++depth > kDeepestNesting) refuseDeepNesting(place());
      if (markup->kind == Markup::Kind::End && depth > 0) --depth;
      if (++tags > kMostTags) fail(phrase("a record has more than {} tags", formatCount(kMostTags)));
    }
  }

  void addFlatPaper() {
    for (const FlatRecord::Field& field : flat_.fields()) {
      addField(field.name, [&]() -> std::string_view {
        fieldText_.clear();
        appendDecoded(field.text);
        return fieldText_;
      });
    }
    endPaper(flat_.key());
  }

  void addPaper(pugi::xml_node record) {
    for (const pugi::xml_node field : record.children())
      addField(field.name(), [&] { return textOf(field); });
    endPaper(record.attribute("key").value());
  }

  // `text` is a function, so that only the fields that are used get decoded.
  template <class Text>
  void addField(std::string_view name, const Text& text) {
    if (name == "author") {
      addAuthor(keepLine(text()));
    } else if (name == "title" || name == "journal" || name == "booktitle" || name == "year") {
      const std::string_view words = text();
      records_.keywords.cut(words);
      if (name == "title" && title_.size == 0) title_ = keepLine(words);
    }
  }

  void endPaper(std::string_view key) {
    if (std::exchange(unknownEntity_, false))
      addEvent(EventKind::Warns, phrase("an unknown entity was kept as written"));
    const uint32_t firstKeyword = records_.papers.empty() ? 0 : records_.papers.back().keywords.end;
    records_.papers.push_back({keep(key),
                               TextKey(key),
                               std::exchange(title_, {}),
                               {firstKeyword, records_.keywords.size()},
                               records_.authors.size()});
  }

  void appendDecoded(std::string_view text) {
    if (!entities_.decode(text, fieldText_, growth_)) unknownEntity_ = true;
    if (growth_.isExcessive()) fail(EntityGrowth::complaint());
  }

  void addAuthor(DblpRecords::Piece name) {
    if (name.size > 0) records_.authors.push_back({name, TextKey(records_[name])});
  }

  DblpRecords::Piece keep(std::string_view text) {
    records_.text += text;
    return {static_cast<uint32_t>(records_.text.size() - text.size()), static_cast<uint32_t>(text.size())};
  }

  DblpRecords::Piece keepLine(std::string_view text) {
    return isPlainLine(text) ? keep(text) : keep(singleLine(text));
  }

  // Returns the text of the field and of all inside it. It loops, so deep nesting can't overflow the stack.
  std::string_view textOf(pugi::xml_node field) {
    fieldText_.clear();
    for (pugi::xml_node node = field.first_child(); !node.empty();) {
      if (node.type() == pugi::node_cdata) fieldText_ += node.value();
      if (node.type() == pugi::node_pcdata) appendDecoded(node.value());
      if (!node.first_child().empty()) {
        node = node.first_child();
        continue;
      }
      while (node.next_sibling().empty() && node.parent() != field) node = node.parent();
      node = node.next_sibling();
    }
    return fieldText_;
  }

  void addEvent(EventKind kind, std::string text) {
    records_.events.push_back({kind, std::move(text), records_.papers.size(), offset_});
  }

  Place place() const { return {path_, chunk_.firstLine + countLineEnds(text_.substr(0, offset_))}; }
  [[noreturn]] void fail(const std::string& problem) const { throw InputError(place(), problem); }

  const Chunk& chunk_;
  std::string_view text_;
  const std::string& path_;
  const XmlEntities& entities_;
  DblpRecords& records_;
  size_t offset_ = 0;
  bool unknownEntity_ = false;
  DblpRecords::Piece title_;  // of the paper at hand
  bool hasZeros_ = text_.find('\0') != std::string_view::npos;
  FlatRecord flat_;
  EntityGrowth growth_;
  pugi::xml_document document_;
  std::string buffer_;  // a copy for pugixml to write in, so that the chunk's lines can still be counted
  std::string fieldText_;
};

}  // namespace

bool isDblpRecord(std::string_view elementName) {
  return isPaper(elementName) || elementName == "www" || elementName == "person";
}

void parseDblpRecords(const Chunk& chunk, const std::string& path, const XmlEntities& entities,
                      DblpRecords& records) {
  ChunkParser(chunk, path, entities, records).run();
}

}  // namespace limno
