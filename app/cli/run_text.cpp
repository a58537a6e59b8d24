#include "cli/run_text.h"

#include <fmt/core.h>

#include "report/run_tables.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {

std::string resultsText(const Analysis& run) {
  std::string text =
      singleLine(fmt::format("{} on {}: {}", runTitle(run.record), run.record.data, run.record.status));
  text += "\n\n" + tableText(resultsTable(run)) + '\n';
  for (const std::string& sentence : verdictOf(run)) text += singleLine(sentence) + '\n';
  return text;
}

}  // namespace limno
