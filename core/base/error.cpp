#include "base/error.h"

#include <cerrno>
#include <system_error>

namespace limno {

std::string Place::text() const {
  return line == 0 ? file : fmt::format("{}:{}", file, line);
}

InputError::InputError(const Place& place, const std::string& message)
    : std::runtime_error(place.file.empty() ? message : place.text() + ": " + message) {}

std::string lastSystemError() {
  return std::generic_category().message(errno);
}

}  // namespace limno
