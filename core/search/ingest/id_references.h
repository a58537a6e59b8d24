#pragma once

#include <string_view>
#include <vector>

#include "search/graph/graph_builder.h"

namespace limno {

// IdReferences links the nodes of XML or JSON that name each other's ids, once all are known. Any value may
// name an id that is a word. Small counts would match a numeric id by chance, so there the field's name must
// say what it refers to: `user_id` for a node of the kind "users", `parent` for one of the same kind, or a
// bare `ref`.
class IdReferences {
 public:
  struct Holder {
    NodeId node;
    std::string_view kind;
    uint32_t file;
  };

  void define(const Holder& holder, std::string_view id);
  void mention(const Holder& holder, std::string_view name, std::string_view value);
  void addEdges(GraphBuilder& graph, const Job& job);

 private:
  static constexpr uint32_t kAnyKind = std::numeric_limits<uint32_t>::max();

  struct Entry {
    uint32_t value;
    NodeId node;
    uint32_t kind;  // a definition's own, or the one that a mention asks for
    uint32_t file;
    bool kindIsBinding;
  };

  NodeId resolve(const Entry& mention) const;

  Interner values_;
  Interner kinds_;
  std::vector<Entry> definitions_;
  std::vector<Entry> mentions_;
};

}  // namespace limno
