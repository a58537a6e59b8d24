#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace limno {

// One entry of an access or error log.
struct LogLine {
  std::string day;         // as 2020-01-31
  std::string_view clock;  // hour and minute as written: 09:47
  // What follows the date, in two parts where a client's address is cut out of it.
  std::string_view text;
  std::string_view moreText;
};

// Nothing for a line without a date.
std::optional<LogLine> parseLogLine(std::string_view line);

}  // namespace limno
