#pragma once

#include <span>
#include <string_view>

namespace limno {

// A text file of resources/, compiled in so that the programs run from anywhere.
struct Resource {
  std::string_view name;  // such as "plans/demo.toml"
  std::string_view text;
};

std::span<const Resource> resources();

// Empty if there is none of that name.
std::string_view resourceText(std::string_view name);

}  // namespace limno
