#include "history/shareable_run.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "harness/plan/secrets.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

// Returns the strings of a line such as `key = "a"` or `key = ["a", "b"]`, or none if it can't be read.
std::vector<std::string> textsOf(std::string_view line) {
  std::vector<std::string> texts;
  try {
    const toml::table table = parseToml(fmt::format("value {}", line.substr(line.find("= "))), "");
    const toml::array single{table["value"].value_or("")};
    for (const toml::node& item : table["value"].is_array() ? *table["value"].as_array() : single)
      texts.emplace_back(item.value_or(""));
  } catch (const InputError&) {
    return {};
  }
  return texts;
}

// A script's name stays visible in messages, since hiding it would only spoil a stack trace.
bool namesScript(std::string_view word) {
  return std::ranges::any_of(std::array{".py", ".js", ".sh", ".rb", ".jar"},
                             [&](const char* ending) { return word.ends_with(ending); });
}

// Hiding an argument such as "fail" must not spoil the word "failed".
bool isPartOfPlainWord(std::string_view message, size_t at, size_t length) {
  constexpr size_t kLongestPlainWord = 7;
  const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
  return length <= kLongestPlainWord && std::ranges::all_of(message.substr(at, length), isLetter) &&
         at + length < message.size() && isLetter(message[at + length]);
}

// Rewrites a recorded plan, which has one key a line, and remembers the words that it took out.
class Redactor {
 public:
  void redact(RunRecord& record) {
    std::string plan;
    for (const std::string_view line : splitAt(record.plan, '\n')) plan += redactedLine(line) + '\n';
    plan.pop_back();
    record.plan = plan;
    std::ranges::sort(words_, std::greater<>(), &std::string::size);
    redact(record.error);
    for (std::string& warning : record.warnings) redact(warning);
    for (auto& [name, value] : record.environment) {
      if (name.starts_with("version of ")) redact(value);
    }
  }

  void redact(std::string& message) const {
    for (const std::string& word : words_) {
      for (size_t at = message.find(word); at != std::string::npos; at = message.find(word, at + 1)) {
        if (!isPartOfPlainWord(message, at, word.size())) message.replace(at, word.size(), kHidden);
      }
    }
  }

 private:
  std::string redactedLine(std::string_view line) {
    if (line.starts_with("command = ")) return redactedCommand(textsOf(line));
    const size_t equals = line.find(" = ");
    if (!line.starts_with("environment.") || equals == std::string_view::npos) return std::string(line);
    const std::string value = joined(textsOf(line), "");
    if (isVariable(value)) return std::string(line);
    keep(value);
    return fmt::format(R"({} = "{}")", line.substr(0, equals), kHidden);
  }

  std::string redactedCommand(const std::vector<std::string>& command) {
    if (command.empty()) return fmt::format(R"(command = ["{}"])", kHidden);
    for (size_t i = 1; i < command.size(); ++i) keepArgument(command[i]);
    return fmt::format("command = [{}{}]", tomlString(command.front()),
                       command.size() > 1 ? fmt::format(R"(, "{}")", kHidden) : "");
  }

  // A message may repeat just the X of --name=X, -pX or user:X, and these may stand inside a shell command.
  void keepArgument(const std::string& argument) {
    if (!argument.starts_with('-') && !namesScript(argument)) keep(argument);
    std::istringstream words(argument);
    bool followsFlag = false;
    for (std::string word; words >> word; followsFlag = word.starts_with('-')) {
      if (followsFlag && !word.starts_with('-')) keep(word);
      if (word.size() > 2 && word[0] == '-' && word[1] != '-') keep(word.substr(2));
      for (const char mark : {'=', ':'}) {
        if (const size_t at = word.find(mark); at != std::string::npos) keep(word.substr(at + 1));
      }
    }
  }

  void keep(const std::string& word) {
    constexpr size_t kShortestSecret = 4;
    constexpr size_t kLongestSplit = 1000;
    if (word.size() >= kShortestSecret && word.find(kHidden) == std::string::npos) words_.push_back(word);
    // A worker may print the word with escapes, so the pieces between such characters are hidden too.
    const auto escaped = std::ranges::find_if(
        word, [](unsigned char c) { return c < ' ' || c > '~' || c == '\\' || c == '"' || c == '\''; });
    if (escaped == word.end() || word.size() > kLongestSplit) return;
    keep({word.begin(), escaped});
    keep({escaped + 1, word.end()});
  }

  std::vector<std::string> words_;
};

}  // namespace

RunRecord shareable(RunRecord record) {
  Redactor().redact(record);
  return record;
}

RecordedRun shareable(RecordedRun run) {
  Redactor redactor;
  redactor.redact(run.record);
  for (Sample& sample : run.samples) redactor.redact(sample.detail);
  for (AskedQuery& asked : run.queries) asked.forEachText([&](std::string& text) { redactor.redact(text); });
  for (Profile& profile : run.profiles) {
    redactor.redact(profile.raw);
    for (Operator& node : profile.operators) {
      for (std::string* text : {&node.name, &node.table, &node.detail}) redactor.redact(*text);
    }
  }
  return run;
}

}  // namespace limno
