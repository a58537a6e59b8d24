#pragma once

#include <span>
#include <string_view>

namespace limno {

// A Resource is a text file from resources/, compiled in so that the programs run from anywhere.
struct Resource {
  std::string_view name;  // such as "plans/demo.toml"
  std::string_view text;
};

std::span<const Resource> resources();

// Returns an empty text if no resource has this name.
std::string_view resourceText(std::string_view name);

}  // namespace limno
