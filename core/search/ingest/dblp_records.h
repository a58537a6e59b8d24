#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/ingest/pipeline.h"
#include "search/ingest/xml_entities.h"
#include "text/keywords.h"

namespace limno {

// Returns true for a paper, and for an element such as `www` that stands where papers do.
bool isDblpRecord(std::string_view elementName);

// DblpRecords holds the contents of one chunk of DBLP XML, in the file's order.
struct DblpRecords {
  // A Piece is a range of `text`.
  struct Piece {
    uint32_t begin = 0;
    uint32_t size = 0;
  };

  // Most authors have appeared before, so their names are not cut into keywords here.
  struct Author {
    Piece name;
    TextKey lookup;
  };

  struct Paper {
    Piece key;
    TextKey lookup;
    Piece title;
    KeywordList::Range keywords;
    size_t authorsEnd;  // its authors follow those of the paper before
  };

  // An Event is something between or inside papers that can be judged only with the rest of the file.
  struct Event {
    enum class Kind : uint8_t { Opens, Closes, Warns };
    Kind kind;
    std::string text;  // the element's name, or the warning
    size_t papersBefore;
    size_t offset;  // in the chunk
  };

  std::vector<Paper> papers;
  std::vector<Author> authors;
  std::vector<Event> events;
  KeywordList keywords;
  std::string text;

  std::string_view operator[](Piece piece) const { return {text.data() + piece.begin, piece.size}; }
};

// Throws InputError at malformed XML, and keeps what came before it.
void parseDblpRecords(const Chunk& chunk, const std::string& path, const XmlEntities& entities,
                      DblpRecords& records);

}  // namespace limno
