#include "search/ingest/tree_builder.h"

#include "search/ingest/key_names.h"
#include "text/limits.h"
#include "text/strings.h"

namespace limno {

void TreeEvents::value(std::string_view name, std::string_view text, uint64_t line) {
  words(text, line);
  text = trimmed(text);
  const std::string plainName = plainKeyName(name);
  if (plainName == "id" || plainName == "xmlid")
    return events.push_back({Kind::Id, line, {}, std::string(text)});
  // A value may list several ids only if its field is named like a reference.
  if (text.find(' ') != std::string_view::npos && !referredThing(plainName)) return;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    events.push_back({Kind::Mention, line, std::string(name), std::string(word)});
    text = trimmed(text.substr(word.size()));
  }
}

int labelMerit(std::string_view name, std::string_view value) {
  if (trimmed(value).empty()) return 0;
  const std::string plainName = plainKeyName(name);
  if (namesALabel(plainName)) return 3;
  return looksNumeric(value) || referredThing(plainName) ? 1 : 2;
}

void TreeBuilder::beginFile(const std::string& path, size_t recordDepth) {
  path_ = path;
  recordDepth_ = recordDepth;
  ++file_;
}

bool TreeBuilder::apply(const TreeEvents& events) {
  using enum TreeEvents::Kind;
  for (const TreeEvents::Event& event : events.events) {
    if (event.kind == Open) {
      if (!open(event)) return false;
    } else if (event.kind == Close) {
      close(event);
      if (open_.size() <= recordDepth_ && context_.limitReached()) return false;
    } else if (event.kind == Warning) {
      context_.warnings.add(event.text, {path_, event.line});
    } else {
      fill(event, events.keywords);
    }
  }
  return true;
}

bool TreeBuilder::open(const TreeEvents::Event& event) {
  // Kinds are limited, because JSON objects that are keyed by ids would each be a kind of their own.
  constexpr uint32_t kMostKinds = 1000;
  if (open_.size() <= recordDepth_ && context_.limitReached()) return false;
  if (open_.size() == kDeepestNesting) refuseDeepNesting({path_, event.line});
  GraphBuilder& graph = context_.graph;
  const std::string name = labelOf(event.name);
  const NodeId node = graph.addNode(graph.kind(names_.intern(name).id < kMostKinds ? name : "other"),
                                    event.text.empty() ? name : event.text);
  if (!open_.empty()) graph.addEdge(open_.back().node, node);
  if (open_.size() == recordDepth_) ++context_.records;
  open_.push_back({node, event.name, context_.records});
  return true;
}

void TreeBuilder::close(const TreeEvents::Event& event) {
  if (open_.empty() || (!event.name.empty() && open_.back().name != event.name)) {
    throw InputError({path_, event.line},
                     phrase("malformed XML: </{}> closes nothing that is open", excerpt(event.name)));
  }
  if (open_.size() <= recordDepth_ && open_.back().recordsBefore == context_.records) ++context_.records;
  open_.pop_back();
}

void TreeBuilder::fill(const TreeEvents::Event& event, const KeywordList& keywords) {
  if (open_.empty()) {
    if (event.kind == TreeEvents::Kind::Words)
      context_.warnings.add(phrase("text outside any element was skipped"), {path_, event.line});
    return;
  }
  const IdReferences::Holder holder{open_.back().node, open_.back().name, file_};
  if (event.kind == TreeEvents::Kind::Words)
    context_.graph.addKeywords(holder.node, keywords, event.keywords);
  if (event.kind == TreeEvents::Kind::Id) references_.define(holder, event.text);
  if (event.kind == TreeEvents::Kind::Mention) references_.mention(holder, event.name, event.text);
}

void TreeBuilder::endFile(uint64_t lastLine) const {
  if (open_.empty()) return;
  throw InputError({path_, lastLine}, phrase("the XML is truncated or malformed: <{}> is never closed",
                                             excerpt(open_.back().name)));
}

}  // namespace limno
