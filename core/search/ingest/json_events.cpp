#include "search/ingest/json_events.h"

#include <nlohmann/json.hpp>

#include <istream>

#include "text/limits.h"
#include "text/strings.h"

namespace limno {
namespace {

using PlainJson = nlohmann::json;

class TreeEventWriter : public nlohmann::json_sax<PlainJson> {
 public:
  using Flush = std::function<bool()>;

  TreeEventWriter(const std::string& rootName, std::function<Place()> place, TreeEvents& events,
                  Flush flush = {})
      : rootName_(rootName), place_(std::move(place)), events_(events), flush_(std::move(flush)) {}

  const std::string& error() const { return error_; }

  bool null() override { return true; }
  bool boolean(bool value) override { return addValue(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return addValue(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return addValue(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& asWritten) override {
    // The parser has put in the locale's decimal mark, and the GUI runs in the user's locale.
    std::string text = asWritten;
    if (const size_t mark = text.find_first_not_of("0123456789eE+-"); mark != std::string::npos)
      text[mark] = '.';
    return addValue(text);
  }
  bool string(string_t& value) override { return addValue(value); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& name) override {
    levels_.back().key = name;
    return true;
  }
  bool start_object(size_t /*size*/) override { return enter(true); }
  // An array of arrays, with no object around it, is a table: its rows need nodes to hold their values.
  bool start_array(size_t /*size*/) override { return enter(nodes_.empty() && !levels_.empty()); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const PlainJson::exception& error) override {
    const std::string_view what = error.what();
    const size_t reason = what.find(" - ");
    error_ = singleLine(shortened(reason == std::string_view::npos ? what : what.substr(reason + 3), 150));
    return false;
  }

 private:
  struct Level {
    std::string key;  // an array keeps the one that it stands under
    bool isNode;
  };
  struct Node {
    std::optional<size_t> event;  // that opened it, until that is flushed
    int labelMerit = 0;
  };

  const std::string& currentName() const { return levels_.empty() ? rootName_ : levels_.back().key; }

  bool enter(bool isNode) {
    if (levels_.size() == kDeepestNesting) refuseDeepNesting(place_());
    if (isNode) {
      nodes_.push_back({events_.events.size()});
      events_.open(currentName(), 0);
    }
    levels_.push_back({currentName(), isNode});
    return true;
  }

  bool leave() {
    if (levels_.back().isNode) {
      nodes_.pop_back();
      events_.close({}, 0);
    }
    levels_.pop_back();
    return flushIfDue();
  }

  bool addValue(const std::string& text) {
    if (nodes_.empty()) return enter(true) && addValue(text) && leave();
    events_.value(currentName(), text, 0);
    Node& node = nodes_.back();
    if (const int merit = labelMerit(currentName(), text); merit > node.labelMerit && node.event) {
      node.labelMerit = merit;
      events_.events[*node.event].text = labelOf(text);
    }
    return flushIfDue();
  }

  // This flushes between records where possible, because a node's label can't change once it is flushed.
  bool flushIfDue() {
    constexpr size_t kEvents = 1000;
    constexpr size_t kMostKeywords = 1'000'000;
    const bool betweenRecords = nodes_.size() <= 1 && levels_.size() <= 2 && !events_.events.empty() &&
                                events_.events.back().kind == TreeEvents::Kind::Close;
    if (!flush_ || (events_.events.size() < (betweenRecords ? kEvents : 200 * kEvents) &&
                    events_.keywords.size() < kMostKeywords))
      return true;
    for (Node& node : nodes_) node.event.reset();
    return flush_();
  }

  const std::string& rootName_;
  std::function<Place()> place_;
  TreeEvents& events_;
  Flush flush_;
  std::vector<Level> levels_;
  std::vector<Node> nodes_;
  std::string error_;
};

}  // namespace

bool readJsonLine(std::string_view line, const std::string& rootName, const Place& place,
                  TreeEvents& events) {
  const size_t before = events.events.size();
  TreeEventWriter writer(rootName, [&] { return place; }, events);
  if (PlainJson::sax_parse(line, &writer)) return true;
  events.events.resize(before);
  return false;
}

bool readJsonValues(std::istream& stream, const std::string& rootName, const std::function<Place()>& place,
                    const std::function<bool(const TreeEvents&)>& flush) {
  TreeEvents events;
  const auto flushAndClear = [&] { return flush(std::exchange(events, {})); };
  // Several values may follow each other.
  while ((stream >> std::ws).good()) {
    TreeEventWriter writer(rootName, place, events, flushAndClear);
    if (PlainJson::sax_parse(stream, &writer, PlainJson::input_format_t::json, /*strict=*/false,
                             /*ignore_comments=*/true))
      continue;
    // An error that lies beyond the record limit is ignored.
    if (writer.error().empty() || !flushAndClear()) return false;
    throw InputError(place(), phrase("the JSON is truncated or malformed: {}", writer.error()));
  }
  return flushAndClear();
}

bool isJsonValue(std::string_view text) {
  return PlainJson::accept(text);
}

}  // namespace limno
