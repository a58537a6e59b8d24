#include "report/export/summary_report.h"

#include "base/phrase.h"
#include "report/decision.h"
#include "report/export/markdown.h"
#include "report/wording.h"

namespace limno {

std::string summaryMarkdown(const Analysis& run) {
  const Decision decision = decisionOf(run);
  std::string text = fmt::format(
      "## {}\n\n**{}**\n", markdownText(decision.question.empty() ? runTitle(run.record) : decision.question),
      markdownText(decision.answer.front()));
  for (const std::string& sentence : std::span(decision.answer).subspan(1))
    text += '\n' + markdownText(sentence) + '\n';
  if (!decision.figures.rows.empty()) text += '\n' + markdownTable(decision.figures);
  for (const auto& [heading, sentences] : decision.parts)
    text += fmt::format("\n### {}\n\n{}", markdownText(heading), markdownList(sentences));
  return text + '\n' +
         markdownText(phrase("Measured with Limno: {}, {}.", runTitle(run.record),
                             run.record.started.substr(0, run.record.started.find('T')))) +
         '\n';
}

}  // namespace limno
