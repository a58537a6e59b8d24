#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace limno {

// A LogLine is one entry of an access or error log.
struct LogLine {
  std::string day;         // as 2020-01-31
  std::string_view clock;  // hour and minute as written: 09:47
  // These hold what follows the date. It is in two parts if a client's address was cut out of it.
  std::string_view text;
  std::string_view moreText;
};

// Returns nothing for a line without a date.
std::optional<LogLine> parseLogLine(std::string_view line);

}  // namespace limno
