#include <algorithm>

#include "base/resources.h"
#include "cli/command_line.h"
#include "cli/reference/pages.h"
#include "text/strings.h"

namespace limno {
namespace {

// A bar would end a table's cell.
std::string asCell(std::string_view text) {
  std::string cell;
  for (const char c : text) cell.append(c == '|' ? "\\" : "").push_back(c);
  return cell;
}

std::string optionRows(const CommandUsage& command, bool common) {
  std::string rows;
  for (const OptionUsage& option : command.options) {
    if (option.common != common) continue;
    rows += fmt::format("| `{}{}{}` | {} |\n", option.name, option.value.empty() ? "" : " ",
                        asCell(option.value), asCell(option.description));
  }
  return rows.empty() ? "" : "\n| Argument | Meaning |\n|---|---|\n" + rows;
}

// Returns the two lines under the command's heading in resources/commands.md.
std::pair<std::string_view, std::string_view> detailsAndFieldsOf(const std::string& name) {
  const std::vector<std::string_view> lines = splitAt(resourceText("commands.md"), '\n');
  const auto heading = static_cast<size_t>(std::ranges::find(lines, "## " + name) - lines.begin());
  return {lines.at(heading + 1), lines.at(heading + 2)};
}

std::string commandEntries(const CommandUsage& parent, const std::string& prefix) {
  std::string text;
  for (const CommandUsage& command : parent.commands) {
    const std::string name = fmt::format("{} {}", prefix, command.name);
    const auto [details, fields] = detailsAndFieldsOf(name);
    text += fmt::format("\n## `{}`\n\n```sh\n{}\n```\n\n{}. {}\n{}\n{}\n{}", name, command.synopsis(name),
                        command.description, details, optionRows(command, false), fields,
                        commandEntries(command, name));
  }
  return text;
}

}  // namespace

std::string commandReference() {
  const CommandUsage usage = describeCommandLine();
  return "<!-- `./dev docs` writes this page from the grammar of the command line. -->\n# Commands\n\n"
         "This page has every command with its flags, and the fields that its JSON holds at least. "
         "[Scripts](scripts.md) has the exit codes, and says what an output may replace.\n\n"
         "Every command takes `--help`, and these flags:\n" +
         optionRows(usage, true) + commandEntries(usage, usage.name);
}

}  // namespace limno
