// This format reads access and error logs of Apache and nginx, and links each entry to its minute.

#include <tuple>

#include "search/ingest/format.h"
#include "search/ingest/log_line.h"
#include "search/ingest/pipeline.h"
#include "text/strings.h"

namespace limno {
namespace {

// Logs that were captured from a terminal carry its color codes, such as ESC [31m.
std::string withoutColors(std::string text) {
  size_t kept = text.find('\x1B');
  if (kept == std::string::npos) return text;
  for (size_t at = kept; at < text.size();) {
    const size_t end =
        text.compare(at, 2, "\x1B[") == 0 ? text.find_first_not_of("0123456789;", at + 2) : std::string::npos;
    if (end != std::string::npos && text[end] == 'm') {
      at = end + 1;
    } else {
      text[kept++] = text[at++];
    }
  }
  text.resize(kept);
  return text;
}

struct LogState {
  ImportContext& context;
  Interner minutes;
  std::vector<NodeId> minuteNodes;
  NodeId lastEntry = kNoNode;  // in the current file
};

class LogBatch : public Batch {
 public:
  LogBatch(LogState& state, const std::string& path) : state_(state), path_(path) {}

  void parse(Chunk& chunk) override {
    chunk.text = withoutColors(std::move(chunk.text));
    std::string_view text = chunk.text;
    keywords_.reserveFor(text.size());
    labels_.reserve(text.size());
    for (uint64_t number = chunk.firstLine; !text.empty(); ++number) {
      const std::string_view line = takeLine(text);
      if (trimmed(line).empty()) continue;
      const std::optional<LogLine> entry = parseLogLine(line);
      if (!entry) {
        lines_.push_back({number, keywords_.cut(line)});
        continue;
      }
      const std::string_view whole =
          entry->moreText.empty() ? entry->text
                                  : std::string_view(joined_.assign(entry->text).append(entry->moreText));
      const size_t labelBegin = labels_.size();
      appendLabel(whole, labels_);
      lines_.push_back({number, keywords_.cut(whole), minuteOf(*entry), labelBegin, labels_.size()});
    }
  }

  bool merge() override {
    for (const Line& line : lines_) {
      if (!line.minute) {
        joinToEntryBefore(line);
      } else if (state_.context.limitReached()) {
        return false;
      } else {
        addEntry(line);
      }
    }
    return true;
  }

 private:
  struct Line {
    uint64_t number;
    KeywordList::Range keywords;
    std::optional<size_t> minute;  // in minutes_; nothing without a date
    size_t labelBegin;
    size_t labelEnd;
  };

  struct Minute {
    std::string name;  // ends in "09:47"
    NodeId node = kNoNode;
  };

  // Lines mostly have the minute of the line before, so it is named and looked up once for them all.
  size_t minuteOf(const LogLine& entry) {
    const auto timeOf = [](const LogLine& line) {
      return std::tie(line.clock, line.dayOfMonth, line.month, line.year);
    };
    if (minutes_.empty() || timeOf(entry) != timeOf(latest_)) {
      latest_ = entry;
      std::string& name = minutes_.emplace_back().name;
      if (state_.context.options.splitDays) {
        entry.appendDay(name);
        name += ' ';
      }
      name += entry.clock;
    }
    return minutes_.size() - 1;
  }

  void addEntry(const Line& line) {
    GraphBuilder& graph = state_.context.graph;
    state_.lastEntry =
        graph.addNode(graph.kind("entry"),
                      std::string_view(labels_).substr(line.labelBegin, line.labelEnd - line.labelBegin));
    graph.addKeywords(state_.lastEntry, keywords_, line.keywords);
    Minute& minute = minutes_[line.minute.value()];
    if (minute.node == kNoNode) minute.node = nodeOfMinute(minute.name);
    graph.addEdge(state_.lastEntry, minute.node);
    ++state_.context.records;
  }

  NodeId nodeOfMinute(const std::string& name) {
    GraphBuilder& graph = state_.context.graph;
    const auto [minute, isNew] = state_.minutes.intern(name);
    if (isNew) {
      state_.minuteNodes.push_back(graph.addNode(graph.kind("minute"), singleLine(name)));
      graph.addKeywords(state_.minuteNodes.back(), name.substr(name.size() - 5).erase(2, 1));
    }
    return state_.minuteNodes[minute];
  }

  void joinToEntryBefore(const Line& line) {
    ImportContext& context = state_.context;
    if (state_.lastEntry == kNoNode) {
      context.warnings.add(phrase("a line with no date and no entry before it was skipped"),
                           {path_, line.number});
      return;
    }
    context.warnings.add(phrase("a line with no date was joined to the entry before it"),
                         {path_, line.number});
    context.graph.addKeywords(state_.lastEntry, keywords_, line.keywords);
  }

  LogState& state_;
  const std::string& path_;
  KeywordList keywords_;
  std::vector<Line> lines_;
  std::vector<Minute> minutes_;
  std::string labels_;
  // These two are used only while the chunk is parsed.
  LogLine latest_;
  std::string joined_;
};

void readApacheFiles(const std::vector<InputFile>& files, ImportContext& context) {
  LogState state{context};
  for (const InputFile& file : files) {
    if (context.limitReached()) break;
    state.lastEntry = kNoNode;
    readInBatches(file, context, wholeLineBytes,
                  [&](const Chunk&) { return std::make_unique<LogBatch>(state, file.path); });
  }
}

// A log may open with a few lines of something else, and stack traces may outnumber its entries.
bool isApacheFile(const InputFile& file) {
  const std::string head = withoutColors(file.head);
  std::string_view text = head;
  // A table may have a column of such dates, but its header line has no date.
  if (file.hasEnding({".csv", ".tsv"})) return parseLogLine(takeLine(text)).has_value();
  size_t lines = 0;
  size_t entries = 0;
  while (!text.empty()) {
    const std::string_view line = takeLine(text);
    if (trimmed(line).empty()) continue;
    if (parseLogLine(line)) {
      if (lines == 0) return true;
      ++entries;
    }
    ++lines;
  }
  return entries > 0 && entries * 4 >= lines;
}

}  // namespace

Format apacheFormat() {
  return {"apache",       1, [] { return phrase("log entries"); }, nodesOfFirstRecords, isApacheFile,
          readApacheFiles};
}

}  // namespace limno
