#include "text/strings.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/phrase.h"
#include "text/encoding.h"

namespace limno {
namespace {

size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string asciiLowered(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lowered;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) text.append(i == 0 ? "" : separator).append(parts[i]);
  return text;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t at = 0; at <= text.size(); at += parts.back().size() + 1)
    parts.push_back(text.substr(at, text.find(separator, at) - at));
  return parts;
}

std::string enclosedIn(std::string_view text, char quote) {
  std::string result;
  appendEnclosed(text, quote, result);
  return result;
}

void appendEnclosed(std::string_view text, char quote, std::string& result) {
  result += quote;
  for (size_t at = text.find(quote); at != kNowhere; at = text.find(quote)) {
    result.append(text.substr(0, at + 1)) += quote;
    text.remove_prefix(at + 1);
  }
  result.append(text) += quote;
}

std::string undoubledQuotes(std::string_view text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); at += text[at] == '"' ? 2 : 1) plain += text[at];
  return plain;
}

uint64_t countLineEnds(std::string_view text) {
  // Byte-wide sums let the compiler use whole vectors.
  constexpr size_t kBlock = 224;
  uint64_t count = 0;
  for (; !text.empty(); text.remove_prefix(std::min(text.size(), kBlock))) {
    uint8_t inBlock = 0;
    for (const char c : text.substr(0, kBlock)) inBlock += c == '\n' ? 1 : 0;
    count += inBlock;
  }
  return count;
}

std::string_view takeLine(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::optional<uint64_t> parseWholeNumber(std::string_view text) {
  return parseInteger<uint64_t>(text);
}

bool startsWithShape(std::string_view text, std::string_view shape) {
  return text.size() >= shape.size() &&
         std::equal(shape.begin(), shape.end(), text.begin(), [](char wanted, char c) {
           if (wanted == '9') return isDigit(c);
           if (wanted == 'a') return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
           return c == wanted;
         });
}

std::string_view withoutEndOfShape(std::string_view text, std::string_view shape) {
  const size_t length = text.size() - std::min(text.size(), shape.size());
  return startsWithShape(text.substr(length), shape) ? text.substr(0, length) : text;
}

bool isPlainLine(std::string_view text) {
  if (text.empty() || text.back() == ' ') return text.empty();
  // The loop has no early exit, so that the compiler can vectorize it.
  const auto isOdd = [](unsigned char byte) { return (byte < ' ') | (byte == 0x7F) | (byte == 0xC2); };
  auto odd = static_cast<unsigned char>(isOdd(text[0]) | (text[0] == ' '));
  for (size_t i = 1; i < text.size(); ++i) {
    const char byte = text[i];
    const char before = text[i - 1];
    odd |= isOdd(byte) | ((byte == ' ') & (before == ' '));
  }
  return odd == 0;
}

std::string singleLine(std::string_view text) {
  if (isPlainLine(text)) return std::string(text);
  std::string line(text.size(), ' ');
  size_t length = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    // U+0080 to U+00A0 are further control characters and the no-break space.
    const bool wideBlank =
        byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) <= 0xA0;
    if (wideBlank) ++i;
    if (byte > ' ' && byte != 0x7F && !wideBlank) {
      line[length++] = text[i];
    } else if (length > 0 && line[length - 1] != ' ') {
      ++length;
    }
  }
  line.resize(length > 0 && line[length - 1] == ' ' ? length - 1 : length);
  return line;
}

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    const char32_t character = takeCharacter(text);
    const bool isControl = (character < ' ' && character != '\n' && character != '\t') ||
                           (character >= 0x7F && character <= 0x9F);
    appendUtf8(isControl || character == 0xFFFE || character == 0xFFFF ? U'\uFFFD' : character, shown);
  }
  return shown;
}

std::string shortened(std::string_view text, size_t mostBytes) {
  std::string result;
  appendShortened(text, mostBytes, result);
  return result;
}

void appendShortened(std::string_view text, size_t mostBytes, std::string& result) {
  if (text.size() <= mostBytes) {
    result += text;
    return;
  }
  while (mostBytes > 0 && (static_cast<unsigned char>(text[mostBytes]) & 0xC0U) == 0x80) --mostBytes;
  result.append(text.substr(0, mostBytes)) += "…";
}

std::string excerpt(std::string_view text) {
  return singleLine(shortened(text, 60));
}

std::string nearestWord(std::string_view given, const std::vector<std::string>& known) {
  const std::string lowered = asciiLowered(given.substr(0, 100));
  return *std::ranges::min_element(known, {},
                                   [&](const std::string& word) { return editDistance(lowered, word); });
}

std::string withSuggestion(const std::string& problem, std::string_view given,
                           const std::vector<std::string>& known) {
  if (known.empty()) return problem;
  const std::string nearest = nearestWord(given, known);
  if (editDistance(asciiLowered(given.substr(0, 100)), nearest) <= 1 + nearest.size() / 4) {
    return phrase("{}; did you mean '{}'?", problem, nearest);
  }
  return phrase("{}; known are: {}", problem, shortened(joined(known, ", "), 300));
}

bool looksNumeric(std::string_view value) {
  return value.find_first_not_of("0123456789+-.,:/% ") == std::string_view::npos &&
         std::ranges::any_of(value, isDigit);
}

size_t placeOfName(std::string_view name, const std::vector<std::string>& known, const std::string& problem) {
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) throw InputError(withSuggestion(problem, name, known));
  return static_cast<size_t>(found - known.begin());
}

}  // namespace limno
