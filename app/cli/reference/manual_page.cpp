#include <algorithm>

#include "base/machine.h"
#include "base/resources.h"
#include "cli/command_line.h"
#include "cli/reference/pages.h"

namespace limno {
namespace {

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
  constexpr std::string_view kEllipsis = "…";
  for (size_t at = escaped.find(kEllipsis); at != std::string::npos; at = escaped.find(kEllipsis))
    escaped.replace(at, kEllipsis.size(), "...");
  return "\\&" + escaped;
}

std::string optionList(const CommandUsage& command, bool common) {
  std::string text;
  for (const OptionUsage& option : command.options) {
    if (option.common != common) continue;
    text += fmt::format(".TP\n\\f{}{}\\fR{}\n{}\n", option.isFlag() ? 'B' : 'I', roff(option.name),
                        option.value.empty() ? "" : " \\fI" + roff(option.value) + "\\fR",
                        roff(option.description));
  }
  return text;
}

std::string commandSections(const CommandUsage& parent, const std::string& prefix) {
  std::string text;
  for (const CommandUsage& command : parent.commands) {
    const std::string name = prefix + " " + command.name;
    text += fmt::format(".SS \"{}\"\n{}.\n{}{}", roff(command.synopsis(name)), roff(command.description),
                        optionList(command, false), commandSections(command, name));
  }
  return text;
}

}  // namespace

std::string manualPage() {
  const CommandUsage usage = describeCommandLine();
  return fmt::format(fmt::runtime(resourceText("manual.txt")), fmt::arg("version", limnoVersion()),
                     fmt::arg("options", optionList(usage, true)),
                     fmt::arg("commands", commandSections(usage, usage.name)));
}

}  // namespace limno
