#pragma once

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

// A Decision is what someone who must choose a system needs to know of a run. The window, the report and the
// summary open with it.
struct Decision {
  struct Part {
    std::string heading;
    std::vector<std::string> sentences;
  };

  std::string question;
  std::vector<std::string> answer;  // never empty; the first sentence can stand alone
  Table figures;                    // with a row for each set-up, where they are ranked
  std::vector<Part> parts;  // how sure it is, who wins what, cost and caveats, as far as there are any
};

Decision decisionOf(const Analysis& run);
// Returns the first sentence of the answer alone, which is quicker.
std::string headlineOf(const Analysis& run);

}  // namespace limno
