#include "harness/plan/secrets.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <random>

#include "base/error.h"
#include "base/json.h"
#include "base/programs.h"
#include "harness/driver.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kNameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-.";

using Rewrite = std::function<std::string(const std::string&)>;

bool namesASecret(std::string_view name) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"password", "passwd", "passphrase", "pwd", "secret", "credential", "apikey", "accesskey", "privatekey",
       "accountkey", "encryptionkey", "authorization"});
  // These words are too short to look for inside others, so they count only as a name's last word.
  constexpr auto kLastWords = std::to_array<std::string_view>({"pass", "pw", "sig", "signature"});
  std::string letters = asciiLowered(name);
  if (std::ranges::count(kLastWords, letters.substr(letters.find_last_of("_-.") + 1)) > 0) return true;
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == '.'; });
  return letters.ends_with("token") ||
         std::ranges::any_of(kWords, [&](std::string_view word) { return letters.find(word) != kNowhere; });
}

// Returns where a secret's value starts in "name=value", "name: value" or "--name value", or else kNowhere.
size_t findSecretValue(const std::string& text, size_t from) {
  for (size_t name = text.find_first_of(kNameLetters, from); name != kNowhere;) {
    const size_t end = text.find_first_not_of(kNameLetters, name);
    const size_t value = text.find_first_not_of(" \t=:\"'{", end);
    if (value == kNowhere) break;
    const bool isGiven = text.find_first_of("=:", end) < value || (text[name] == '-' && value > end);
    if (isGiven && namesASecret(text.substr(name, end - name))) return value;
    name = text.find_first_of(kNameLetters, end);
  }
  return kNowhere;
}

// Rewrites the password in "user:password@host". It also rewrites everything from the start of a secret's
// value, as only the worker knows where that value ends.
void rewriteSecretsIn(std::string& text, const Rewrite& rewrite) {
  const size_t scheme = text.find("://");
  const size_t colon = text.find(':', scheme == kNowhere ? 0 : scheme + 1);
  if (const size_t at = text.rfind('@'); at != kNowhere && colon < at)
    text.replace(colon + 1, at - colon - 1, rewrite(text.substr(colon + 1, at - colon - 1)));
  size_t value = findSecretValue(text, 0);
  while (value != kNowhere && text.compare(value, 2, "${") == 0)
    value = findSecretValue(text, text.find('}', value));
  if (value != kNowhere) text.replace(value, kNowhere, rewrite(text.substr(value)));
}

void rewriteSecrets(Setup& setup, const Rewrite& rewrite) {
  for (auto* values : {&setup.settings, &setup.options, &setup.environment}) {
    for (auto& [name, value] : *values) {
      if (namesASecret(name)) value = rewrite(value);
      rewriteSecretsIn(value, rewrite);
    }
  }
  rewriteSecretsIn(setup.prepare, rewrite);
  bool followsSecretFlag = false;
  for (std::string& word : setup.command) {
    if (followsSecretFlag) word = rewrite(word);
    followsSecretFlag =
        word.starts_with('-') && word.find_first_not_of(kNameLetters) == kNowhere && namesASecret(word);
    rewriteSecretsIn(word, rewrite);
  }
}

std::map<std::string, std::string> connectionPartsOf(const Setup& setup) {
  if (setup.connection.empty()) return {};
  return driverOf(setup).connection.split(setup.connection);
}

void rewriteVariables(Setup& setup, const Rewrite& valueOf) {
  const auto rewrite = [&](std::string& text) {
    for (size_t start = text.find("${"); start != kNowhere; start = text.find("${", start)) {
      const size_t end = text.find_first_not_of(kVariableLetters, start + 2);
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
  for (auto& [name, value] : setup.options) rewrite(value);
  for (auto& [name, value] : setup.environment) rewrite(value);
  for (std::string& word : setup.command) rewrite(word);
  rewrite(setup.prepare);
  if (setup.connection.empty() || isVariable(setup.connection)) return rewrite(setup.connection);
  // Each option is rewritten separately, so that a value with spaces or quotes stays one value.
  auto options = connectionPartsOf(setup);
  for (auto& [name, value] : options) rewrite(value);
  setup.connection = driverOf(setup).connection.join(options);
}

}  // namespace

std::string randomSecret() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

bool isVariable(std::string_view text) {
  return text.starts_with("${") && text.find('}') == text.size() - 1;
}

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
  // A password is dropped, not starred, so that a repeated run can find it in PGPASSWORD or ~/.pgpass.
  auto options = connectionPartsOf(setup);
  if (std::erase_if(options, [](const auto& option) {
        return namesASecret(option.first) && !isVariable(option.second);
      }) > 0)
    setup.connection = driverOf(setup).connection.join(options);
  return setup;
}

namespace {

// A password goes only to the server and user that it was given for.
std::string connectionWithSecretsOf(const Setup& original, const Setup& setup) {
  if (setup.connection.empty() || original.connection.empty() || isVariable(setup.connection) ||
      isVariable(original.connection))
    return setup.connection;
  const auto given = connectionPartsOf(original);
  auto parts = connectionPartsOf(setup);
  for (const char* name : {"host", "hostaddr", "port", "user", "service"}) {
    if (given.contains(name) != parts.contains(name) ||
        (given.contains(name) && given.at(name) != parts.at(name)))
      return setup.connection;
  }
  const size_t count = parts.size();
  for (const auto& [name, value] : given) {
    if (namesASecret(name) && !isVariable(value)) parts.emplace(name, value);
  }
  return parts.size() == count ? setup.connection : driverOf(setup).connection.join(parts);
}

}  // namespace

Setup withSecretsOf(const Setup& original, Setup setup) {
  const Setup hidden = withoutSecrets(original);
  setup.connection =
      setup.connection == hidden.connection ? original.connection : connectionWithSecretsOf(original, setup);
  if (setup.command == hidden.command) setup.command = original.command;
  if (setup.prepare == hidden.prepare) setup.prepare = original.prepare;
  for (const auto values : {&Setup::settings, &Setup::options, &Setup::environment}) {
    for (auto& [name, value] : setup.*values) {
      if ((hidden.*values).contains(name) && value == (hidden.*values).at(name))
        value = (original.*values).at(name);
    }
  }
  return setup;
}

void Secrets::add(const std::string& secret) {
  for (const std::string& form : {secret, secret.substr(0, secret.find_first_of(" ;&\"'}"))}) {
    if (form.empty() || std::ranges::count(values_, form) > 0) continue;
    values_.push_back(form);
    // A worker may log the secret with JSON escapes.
    for (const bool onlyAscii : {false, true}) {
      const std::string quoted = Json(form).dump(-1, ' ', onlyAscii, Json::error_handler_t::replace);
      values_.push_back(quoted.substr(1, quoted.size() - 2));
    }
  }
}

Secrets::Secrets(const Setup& setup) {
  const auto keep = [&](const std::string& secret) {
    add(secret);
    return secret;
  };
  for (const char* name : {"PGPASSWORD", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"})
    keep(environmentVariable(name));
  Setup filled = setup;
  rewriteVariables(filled, [&](const std::string& name) {
    constexpr size_t kShortestUnnamed = 4;
    const std::string value = environmentVariable(name);
    return namesASecret(name) || value.size() >= kShortestUnnamed ? keep(value) : value;
  });
  rewriteSecrets(filled, keep);
  for (const auto& [name, value] : connectionPartsOf(filled)) {
    if (namesASecret(name)) keep(value);
  }
}

std::string Secrets::hiddenIn(const std::string& text) const {
  // Any piece of a secret that is this long is hidden, as the text may have been cut.
  constexpr size_t kShortestSecretPiece = 8;
  std::vector<bool> isSecret(text.size());
  for (const std::string_view secret : values_) {
    const size_t length = std::min(secret.size(), kShortestSecretPiece);
    for (size_t start = 0; start + length <= secret.size(); ++start) {
      const std::string_view piece = secret.substr(start, length);
      for (size_t at = text.find(piece); at != kNowhere; at = text.find(piece, at + 1))
        std::fill_n(isSecret.begin() + static_cast<ptrdiff_t>(at), length, true);
    }
  }
  std::string hidden;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!isSecret[at]) hidden += text[at];
    if (isSecret[at] && (at == 0 || !isSecret[at - 1])) hidden += kHidden;
  }
  return hidden;
}

}  // namespace limno
