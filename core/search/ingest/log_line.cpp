#include "search/ingest/log_line.h"

#include <algorithm>

#include "text/strings.h"

namespace limno {
namespace {

std::string_view afterBracket(std::string_view text) {
  const size_t close = text.find(']');
  return close == kNowhere ? std::string_view() : text.substr(close + 1);
}

void cutOutClient(LogLine& entry, std::string_view opener, char closer) {
  const size_t begin = entry.text.find(opener);
  if (begin == kNowhere) return;
  const size_t end = entry.text.find(closer, begin + opener.size());
  if (end != kNowhere) entry.moreText = entry.text.substr(end + 1);
  entry.text = entry.text.substr(0, begin);
}

// Parses a line like: 192.0.2.1 - - [31/Jan/2020:09:47:00 +0000] "GET …
std::optional<LogLine> parseAccess(std::string_view line) {
  for (size_t at = line.find('['); at != kNowhere; at = line.find('[', at + 1)) {
    const std::string_view date = line.substr(at + 1);
    if (startsWithShape(date, "99/aaa/9999:99:99")) {
      return LogLine{date.substr(7, 4), date.substr(3, 3), date.substr(0, 2), date.substr(12, 5),
                     afterBracket(date)};
    }
  }
  return std::nullopt;
}

// Parses a line like: [Fri Jan 31 09:47:00.123456 2020] [error] [client 192.0.2.1] …
// Old versions of Apache pad the day with a space.
std::optional<LogLine> parseApacheError(std::string_view line) {
  if (!startsWithShape(line, "[aaa aaa ")) return std::nullopt;
  const std::string_view date = trimmed(line.substr(9, line.find(']') - 9));
  const size_t dayLength = startsWithShape(date, "99") ? 2 : 1;
  if (!startsWithShape(date, dayLength == 2 ? "99 99:99" : "9 99:99")) return std::nullopt;
  LogLine entry{date.substr(date.rfind(' ') + 1), line.substr(5, 3), date.substr(0, dayLength),
                date.substr(dayLength + 1, 5), afterBracket(line)};
  // An IPv6 address may stand in brackets of its own.
  cutOutClient(entry, "[client ", ' ');
  return entry;
}

// Parses a line like: 2020/01/31 09:47:00 [error] 7#7: *1 …, client: 192.0.2.1, server: …
std::optional<LogLine> parseNginxError(std::string_view line) {
  if (!startsWithShape(line, "9999/99/99 99:99:99")) return std::nullopt;
  LogLine entry{line.substr(0, 4), line.substr(5, 2), line.substr(8, 2), line.substr(11, 5), line.substr(19)};
  cutOutClient(entry, " client: ", ',');
  return entry;
}

}  // namespace

// A month in another language stays as written, which still tells days apart.
void LogLine::appendDay(std::string& day) const {
  constexpr std::string_view kMonths = "Jan01Feb02Mar03Apr04May05Jun06Jul07Aug08Sep09Oct10Nov11Dec12";
  const size_t found = kMonths.find(month);
  const bool isKnown = found % 5 == 0 && found != kNowhere && month.size() == 3;
  day.append(year).append("-").append(isKnown ? kMonths.substr(found + 3, 2) : month);
  day.append(dayOfMonth.size() == 1 ? "-0" : "-").append(dayOfMonth);
}

std::optional<LogLine> parseLogLine(std::string_view line) {
  line = trimmed(line);
  if (line.size() >= 2 && line.starts_with('"') && line.ends_with('"'))
    line = line.substr(1, line.size() - 2);
  if (auto entry = parseApacheError(line)) return entry;
  if (auto entry = parseNginxError(line)) return entry;
  return parseAccess(line);
}

}  // namespace limno
