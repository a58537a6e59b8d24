#include "text/address.h"

#include <regex>

#include "text/strings.h"

namespace limno {

// Passwords are guarded by this, so it matches the whole host, and refuses a user's name before it.
bool isLoopbackAddress(std::string_view address) {
  static const std::regex kLoopback(R"(([a-z+]+://)?(127\.0\.0\.1|localhost|\[::1\])(:\d+)?(/.*)?)");
  return std::regex_match(std::string(trimmed(address)), kLoopback);
}

}  // namespace limno
