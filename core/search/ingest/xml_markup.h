#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// These functions read just enough XML to find where tags and records begin and end. The caller parses what
// lies inside.
namespace limno {

struct Markup {
  enum class Kind : uint8_t {
    Start,
    End,
    Empty,      // <name/>
    Opaque,     // a comment, CDATA, a declaration or an instruction: tags inside it don't count
    Unfinished  // the text ends inside it
  };

  Kind kind;
  size_t begin;
  size_t end;
  std::string_view name;  // of a tag
};

// Returns the markup that starts with the '<' at this position.
Markup markupAt(std::string_view text, size_t begin);

std::optional<Markup> nextMarkup(std::string_view text, size_t from);

// Returns the next comment, CDATA section or declaration.
std::optional<Markup> nextOpaque(std::string_view text, size_t from);

// Returns the position after the first end tag of this name, or npos.
size_t findElementEnd(std::string_view text, size_t from, std::string_view name);

// Returns the position after the last end tag whose name passes the test, or 0.
size_t findLastElementEnd(std::string_view text, bool (*wanted)(std::string_view name));

}  // namespace limno
