#pragma once

#include <string>
#include <vector>

#include "search/ingest/format.h"
#include "search/ingest/id_references.h"

namespace limno {

// TreeEvents describes a stretch of an XML or JSON document, in the terms that the two share.
struct TreeEvents {
  enum class Kind : uint8_t { Open, Close, Words, Id, Mention, Warning };
  struct Event {
    Kind kind;
    uint64_t line;
    std::string name;  // of the element or field
    std::string text;  // a label, a value or a warning
    KeywordList::Range keywords;
  };

  void open(std::string_view name, uint64_t line) { events.push_back({Kind::Open, line, std::string(name)}); }
  // An empty name closes whatever is open.
  void close(std::string_view name, uint64_t line) {
    events.push_back({Kind::Close, line, std::string(name)});
  }
  void warn(std::string warning, uint64_t line) {
    events.push_back({Kind::Warning, line, {}, std::move(warning)});
  }
  void words(std::string_view text, uint64_t line) {
    events.push_back({Kind::Words, line, {}, {}, keywords.cut(text)});
  }
  // Adds a named value's words, and also notes the value as an id or as a possible reference to one.
  void value(std::string_view name, std::string_view text, uint64_t line);

  std::vector<Event> events;
  KeywordList keywords;
};

// Returns how well a field suits as its node's label. The first field with the highest merit above 0 is used.
int labelMerit(std::string_view name, std::string_view value);

// A TreeBuilder makes a node of each element or object, linked to its parent and to what it refers to.
class TreeBuilder {
 public:
  explicit TreeBuilder(ImportContext& context) : context_(context) {}

  // The nodes at `recordDepth` are the records that a limit counts. A shallower node with no record inside
  // also counts as one.
  void beginFile(const std::string& path, size_t recordDepth);
  // Returns false once the limit is reached.
  bool apply(const TreeEvents& events);
  // Throws InputError if something is still open.
  void endFile(uint64_t lastLine) const;
  void finish() { references_.addEdges(context_.graph, context_.job); }

 private:
  struct OpenNode {
    NodeId node;
    std::string name;
    uint64_t recordsBefore;
  };

  bool open(const TreeEvents::Event& event);
  void close(const TreeEvents::Event& event);
  void fill(const TreeEvents::Event& event, const KeywordList& keywords);

  ImportContext& context_;
  std::string path_;
  uint32_t file_ = 0;
  size_t recordDepth_ = 0;
  std::vector<OpenNode> open_;
  Interner names_;
  IdReferences references_;
};

}  // namespace limno
