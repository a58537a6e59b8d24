#pragma once

#include <string_view>

namespace limno {

// Takes a URL or `host:port`, and returns whether its host is this machine's loopback.
bool isLoopbackAddress(std::string_view address);

}  // namespace limno
