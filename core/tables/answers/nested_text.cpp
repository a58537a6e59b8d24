#include "tables/answers/nested_text.h"

#include <optional>

#include "base/json.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kOpeners = "[{(";
constexpr std::string_view kClosers = "]})";
constexpr int kDeepest = 16;

// Each take function removes what it reads from the start of the text.
std::optional<Json> takeList(std::string_view& text, int depth);

std::optional<Json> takeQuoted(std::string_view& text) {
  const char quote = text.front();
  std::string item;
  for (size_t at = 1; at < text.size(); ++at) {
    const bool isDoubled = text[at] == quote && at + 1 < text.size() && text[at + 1] == quote;
    if (text[at] == quote && !isDoubled) {
      text.remove_prefix(at + 1);
      return Json(item);
    }
    if ((isDoubled || text[at] == '\\') && at + 1 < text.size()) ++at;
    item += text[at];
  }
  return {};
}

// PostgreSQL doesn't quote an item for its apostrophes, or for brackets of another kind than the list's.
std::optional<Json> takeItem(std::string_view& text, char opener, int depth) {
  text = trimmed(text);
  if (text.starts_with('"') || (opener == '[' && text.starts_with('\''))) return takeQuoted(text);
  if (text.starts_with(opener)) return takeList(text, depth + 1);
  const std::string ends{',', kClosers[kOpeners.find(opener)]};
  const std::string_view written = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(written.size());
  const std::string_view item = trimmed(written);
  if (item.empty() || item == "NULL") return Json();
  const Json number = Json::parse(item, nullptr, false);
  return number.is_number() ? number : Json(item);
}

std::optional<Json> takeList(std::string_view& text, int depth) {
  const char opener = text.front();
  const char closer = kClosers[kOpeners.find(opener)];
  Json list = Json::array();
  const bool isEmpty = text.size() > 1 && text[1] == closer;
  if (isEmpty) text.remove_prefix(1);
  while (!text.starts_with(closer)) {
    text.remove_prefix(1);
    std::optional<Json> item = depth < kDeepest ? takeItem(text, opener, depth) : std::nullopt;
    text = trimmed(text);
    if (!item || (!text.starts_with(',') && !text.starts_with(closer))) return {};
    list.push_back(std::move(*item));
  }
  text.remove_prefix(1);
  return list;
}

}  // namespace

Json parseNested(std::string_view text) {
  text = trimmed(text);
  if (text.empty() || kOpeners.find(text.front()) == std::string_view::npos) return {};
  // PostgreSQL's empty list looks like JSON's empty object.
  if (Json json = parseShallow(text); json.is_structured() && !json.empty()) return json;
  std::optional<Json> list = takeList(text, 0);
  return list && text.empty() ? std::move(*list) : Json();
}

}  // namespace limno
