#pragma once

#include <optional>
#include <string>
#include <string_view>

// What the names of columns, attributes and fields say about keys. All but the first take plain names.
namespace limno {

// In lower case, with letters and digits only: "Movie ID" and "movie_id" give "movieid".
std::string plainKeyName(std::string_view name);

// The same for a word and its plural, so "categories" meets "category".
std::string singularOf(std::string name);

// What a name like "customerid" or "authorrefs" refers to: "customer", "author"; empty for a bare "ref".
std::optional<std::string> referredThing(std::string_view name);

// Whether it refers to something of its own kind: "parent", "managerid".
bool refersToOwnKind(std::string_view name);

// Whether it holds what people call a thing: "title", "primaryname".
bool namesALabel(std::string_view name);

// A value as keys are compared. Data frames write whole numbers as "12.0".
std::string_view plainKeyValue(std::string_view value);

}  // namespace limno
