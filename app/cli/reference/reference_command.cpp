#include <array>

#include "cli/commands.h"
#include "cli/reference/pages.h"
#include "text/strings.h"

namespace limno {

Exit referenceCommand(const Invocation& call) {
  struct Page {
    const char* name;
    std::string (*text)();
  };
  constexpr std::array kPages{Page{"commands", commandReference}, Page{"plan-keys", keyReference},
                              Page{"metrics", metricReference}, Page{"man", manualPage}};
  call.console.print(kPages.at(placeOfName(call.arguments.name, namesOf(kPages), "unknown page")).text());
  return Exit::Done;
}

}  // namespace limno
