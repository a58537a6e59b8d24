#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace limno {

// Parses a list, a map or a struct that is written as JSON, as PostgreSQL's {a,"b c",NULL} or (1,), or as
// DuckDB's [a, 'b, c']. Returns null for any other text.
nlohmann::ordered_json parseNested(std::string_view text);

}  // namespace limno
