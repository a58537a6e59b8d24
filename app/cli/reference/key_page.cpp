#include <algorithm>

#include "cli/reference/pages.h"
#include "harness/driver.h"
#include "harness/plan/layout_keys.h"
#include "harness/plan/plan_keys.h"
#include "harness/plan/plan_writer.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/table_keys.h"
#include "harness/suite.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string defaultOf(Key key) {
  if (!key.byDefault.empty()) return std::string(key.byDefault);
  key.isWritten = true;
  PlanWriter out("");
  writeKey(key, out);
  const std::string start = fmt::format("{} = ", key.name);
  if (!out.text().starts_with(start)) return {};
  if (const auto* number = std::get_if<int*>(&key.value); number != nullptr && **number < key.range.least)
    return asciiLowered(key.placeholder);
  return fmt::format("`{}`", trimmed(std::string_view(out.text()).substr(start.size())));
}

// Returns the key's default in the first suite, followed by any different defaults in other suites.
std::string commonDefaultOf(size_t place) {
  std::vector<std::string> texts;
  for (const Suite& suite : suites()) {
    Plan plan = emptyPlan(std::string(suite.name));
    const std::string text = defaultOf(dottedKeys(commonKeys(plan)).at(place).second);
    if (texts.empty()) texts.push_back(text);
    if (text != texts.front()) texts.push_back(fmt::format("for `{}`, {}", suite.name, text));
  }
  return joined(texts, "; ");
}

std::string referenceRow(std::string_view name, const Key& key, const std::string& remark) {
  std::string help = key.help;
  if (!key.choices.empty()) help += fmt::format(" One of `{}`.", joined(key.choices, "`, `"));
  if (key.isForWrites) help += " Only where writes are measured.";
  return help.empty() ? "" : fmt::format("| `{}` | {} | {} |\n", name, remark, help);
}

std::string enginesTaking(std::string_view key) {
  std::vector<std::string> names;
  for (const Driver& driver : drivers()) {
    if (driver.takes(key)) names.push_back(fmt::format("`{}`", driver.name));
  }
  if (commandDriver().takes(key)) names.emplace_back("a command");
  std::string text = names.size() > drivers().size() ? "all" : joined(names, ", ");
  for (const Suite& suite : suites()) {
    if (std::ranges::count(suite.ownSetupKeys, key) > 0)
      text += fmt::format("; in the `{}` suite", suite.name);
  }
  return text;
}

}  // namespace

std::string keyReference() {
  constexpr std::string_view kHead = "\n| Key | Default | Meaning |\n|---|---|---|\n";
  std::string page =
      "<!-- `./dev docs` writes this page from the keys' declarations. -->\n# The keys of a plan\n\n"
      "Look a key up here when you write [a plan](plans.md). A key such as `queries.only` may also stand as "
      "`only` under "
      "the heading `[queries]`.\n\n## Every suite\n";
  page += kHead;
  Plan any;
  size_t place = 0;
  for (const auto& [name, key] : dottedKeys(commonKeys(any)))
    page += referenceRow(name, key, commonDefaultOf(place++));
  for (const Suite& suite : suites()) {
    page += fmt::format("\n## The `{}` suite\n{}", suite.name, kHead);
    Plan plan = emptyPlan(std::string(suite.name));
    for (const auto& [name, key] : dottedKeys(suite.keys(plan)))
      page += referenceRow(name, key, defaultOf(key));
  }
  page +=
      "\n## `[[setup]]`\n\nA [set-up](plans.md#setup) has an `engine`, a `name`, and any of these keys.\n\n"
      "| Key | For | Meaning |\n|---|---|---|\n";
  for (const Key& key : setupKeysOf(any.setups.front()))
    page += referenceRow(key.name, key, enginesTaking(key.name));
  page +=
      "\n## A layout\n\nThese keys follow `layout.TABLE.` in a `[[setup]]`. [Tuning](tuning.md#layouts) says "
      "which engine takes which.\n";
  page += kHead;
  Layout layout;
  for (const Key& key : layoutKeys(layout)) page += referenceRow(key.name, key, "");
  page +=
      "\n## A table\n\nA `[[table]]` needs one of these keys only where Limno [can't "
      "tell](tables.md#when-a-file-is-ambiguous), or "
      "guesses wrong.\n";
  page += kHead;
  TableSource table;
  for (const Key& key : readingKeys(table)) page += referenceRow(key.name, key, "from the files");
  return page;
}

}  // namespace limno
