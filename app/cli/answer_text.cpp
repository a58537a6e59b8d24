#include "cli/answer_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/units.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kLabelBytes = 90;

bool hasLaterSibling(const AnswerView& view, size_t place) {
  return std::ranges::any_of(std::span(view.nodes).subspan(place + 1), [&](const AnswerView::Node& node) {
    return node.parent == view.nodes[place].parent;
  });
}

std::string branches(const AnswerView& view, size_t place) {
  std::string drawing;
  for (size_t step = place; step != 0; step = view.nodes[step].parent.value_or(0)) {
    const bool goesOn = hasLaterSibling(view, step);
    if (step == place) {
      drawing = goesOn ? "├─ " : "└─ ";
    } else {
      drawing.insert(0, goesOn ? "│  " : "   ");
    }
  }
  return drawing;
}

}  // namespace

std::string answerText(size_t rank, const AnswerView& view) {
  std::string text = fmt::format("{}. score {:.6f}, around {} \"{}\"\n", rank, view.score, view.centerKind,
                                 shortened(view.centerLabel, kLabelBytes));
  for (size_t place = 0; place < view.nodes.size(); ++place) {
    const AnswerView::Node& node = view.nodes[place];
    text += fmt::format("   {}{} #{}: {}", branches(view, place), node.kind, node.id,
                        shortened(node.label, kLabelBytes));
    if (!node.matched.empty()) text += fmt::format("  [{}]", joined(node.matched, " "));
    std::string links;
    for (const size_t other : node.otherLinks) links += fmt::format(" #{}", view.nodes[other].id);
    if (!links.empty()) text += fmt::format("  (also linked to{})", links);
    text += '\n';
  }
  if (view.foldedNodes > 0) {
    text += fmt::format("   … {} more, {} of them with a keyword (--json lists all)\n",
                        formatCount(view.foldedNodes), formatCount(view.foldedMatches));
  }
  return text + '\n';
}

}  // namespace limno
