#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace limno {

// A LogLine is one entry of an access or error log.
struct LogLine {
  // The parts of the date are as written.
  std::string_view year;
  std::string_view month;
  std::string_view dayOfMonth;
  std::string_view clock;  // hour and minute as written: 09:47
  // These hold what follows the date. It is in two parts if a client's address was cut out of it.
  std::string_view text;
  std::string_view moreText;

  // Appends the day as 2020-01-31.
  void appendDay(std::string& day) const;
};

// Returns nothing for a line without a date.
std::optional<LogLine> parseLogLine(std::string_view line);

}  // namespace limno
