#include "engines/secrets.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "base/error.h"
#include "base/programs.h"
#include "engines/postgres/connection_string.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kHidden = "***";
constexpr size_t kNowhere = std::string::npos;

using Rewrite = std::function<std::string(const std::string&)>;

bool namesASecret(std::string_view name) {
  constexpr auto kWords =
      std::to_array<std::string_view>({"password", "passwd", "passphrase", "pwd", "secret", "token",
                                       "credential", "apikey", "accesskey", "privatekey"});
  std::string letters = asciiLowered(name);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == '.'; });
  return !letters.ends_with("tokenizer") &&
         std::ranges::any_of(kWords, [&](std::string_view word) { return letters.find(word) != kNowhere; });
}

bool isVariable(std::string_view text) {
  return text.starts_with("${") && text.find('}') == text.size() - 1;
}

// Rewrites the middle of "://user:password@host", and the value of each "password=value".
void rewriteSecretsIn(std::string& text, const Rewrite& rewrite) {
  const auto replace = [&](size_t begin, size_t end) {
    const std::string replacement = rewrite(text.substr(begin, end - begin));
    text.replace(begin, end - begin, replacement);
    return begin + replacement.size();
  };
  if (const size_t scheme = text.find("://"); scheme != kNowhere) {
    const size_t colon = text.find(':', scheme + 1);
    const size_t at = text.rfind('@');
    if (at != kNowhere && colon < at) replace(colon + 1, at);
  }
  for (size_t equals = text.find('='); equals != kNowhere; equals = text.find('=', equals + 1)) {
    const size_t name = text.find_last_of(" ?&;", equals) + 1;
    if (!namesASecret(text.substr(name, equals - name))) continue;
    // A lone flag's value may hold any character.
    const size_t end = name == 0 ? text.size() : std::min(text.size(), text.find_first_of(" &;", equals));
    equals = replace(equals + 1, end) - 1;
  }
}

void rewriteSecrets(Setup& setup, const Rewrite& rewrite) {
  for (auto& [name, value] : setup.settings) {
    if (namesASecret(name)) value = rewrite(value);
    rewriteSecretsIn(value, rewrite);
  }
  bool followsSecretFlag = false;
  for (std::string& word : setup.command) {
    if (followsSecretFlag) word = rewrite(word);
    followsSecretFlag = word.starts_with('-') && word.find('=') == kNowhere && namesASecret(word);
    rewriteSecretsIn(word, rewrite);
  }
}

void rewriteVariables(Setup& setup, const Rewrite& valueOf) {
  const auto rewrite = [&](std::string& text) {
    for (size_t start = text.find("${"); start != kNowhere; start = text.find("${", start)) {
      const size_t end = text.find_first_not_of(
          "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_", start + 2);
      if (end == kNowhere || text[end] != '}') {
        ++start;
        continue;
      }
      const std::string value = valueOf(text.substr(start + 2, end - start - 2));
      text.replace(start, end + 1 - start, value);
      start += value.size();
    }
  };
  for (auto& [name, value] : setup.settings) rewrite(value);
  for (std::string& word : setup.command) rewrite(word);
  if (setup.connection.empty() || isVariable(setup.connection)) return rewrite(setup.connection);
  // Option by option, so that a value with spaces or quotes stays one value.
  ConnectionOptions options = parseConnection(setup.connection);
  for (auto& [name, value] : options) rewrite(value);
  setup.connection = connectionText(options);
}

}  // namespace

Setup withVariablesFilledIn(Setup setup) {
  rewriteVariables(setup, [&](const std::string& name) {
    if (std::getenv(name.c_str()) != nullptr) return environmentVariable(name);
    throw InputError(phrase("the set-up '{}' needs the environment variable {}, which is not set",
                            excerpt(setup.name), name));
  });
  return setup;
}

Setup withoutSecrets(Setup setup) {
  rewriteSecrets(
      setup, [](const std::string& secret) { return isVariable(secret) ? secret : std::string(kHidden); });
  if (setup.connection.empty() || isVariable(setup.connection)) return setup;
  // Dropped rather than starred, so that a repeated run can find it in PGPASSWORD or ~/.pgpass.
  ConnectionOptions options = parseConnection(setup.connection);
  if (std::erase_if(options, [](const auto& option) {
        return namesASecret(option.first) && !isVariable(option.second);
      }) > 0)
    setup.connection = connectionText(options);
  return setup;
}

Secrets::Secrets(const Setup& setup) : values_{environmentVariable("PGPASSWORD")} {
  const auto keep = [&](const std::string& secret) { return values_.emplace_back(secret); };
  Setup filled = setup;
  rewriteVariables(filled, [&](const std::string& name) {
    return namesASecret(name) ? keep(environmentVariable(name)) : environmentVariable(name);
  });
  rewriteSecrets(filled, keep);
  for (const auto& [name, value] : parseConnection(filled.connection)) {
    if (namesASecret(name)) keep(value);
  }
  std::erase(values_, "");
  std::ranges::sort(values_, std::greater<>(), &std::string::size);
}

std::string Secrets::hiddenIn(std::string text) const {
  for (const std::string& secret : values_) {
    for (size_t at = text.find(secret); at != kNowhere; at = text.find(secret, at + kHidden.size()))
      text.replace(at, secret.size(), kHidden);
  }
  return text;
}

}  // namespace limno
