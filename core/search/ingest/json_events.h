#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "search/ingest/tree_builder.h"

// Turns JSON into TreeEvents: each object is a node with its plain values, those in its arrays too. An
// object's kind is the key that it stands under, or else `rootName`.
namespace limno {

// One line of JSON Lines. False, with no events added, if it is not one whole value.
bool readJsonLine(std::string_view line, const std::string& rootName, const Place& place, TreeEvents& events);

// All values of a stream. Now and then it calls flush(), which takes the events and may stop the reading.
// Gives false if it was stopped, and throws InputError at malformed JSON.
bool readJsonValues(std::istream& stream, const std::string& rootName, const std::function<Place()>& place,
                    const std::function<bool(const TreeEvents&)>& flush);

bool isJsonValue(std::string_view text);

}  // namespace limno
