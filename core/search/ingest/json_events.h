#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "search/ingest/tree_builder.h"

// These functions turn JSON into TreeEvents. Each object is a node that holds its plain values, including
// those in its arrays. An object's kind is the key that it stands under, or else `rootName`.
namespace limno {

// Reads one line of JSON Lines. Returns false, and adds no events, if the line is not one whole value.
bool readJsonLine(std::string_view line, const std::string& rootName, const Place& place, TreeEvents& events);

// Reads all values of a stream. Now and then it calls flush(), which takes the events and may stop the
// reading. Returns false if it was stopped, and throws InputError at malformed JSON.
bool readJsonValues(std::istream& stream, const std::string& rootName, const std::function<Place()>& place,
                    const std::function<bool(const TreeEvents&)>& flush);

bool isJsonValue(std::string_view text);

}  // namespace limno
