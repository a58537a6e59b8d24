#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/plan/setup.h"

// A secret is the password of a connection or an address, or the value of a setting, flag or variable whose
// name says that it is one.
namespace limno {

constexpr std::string_view kHidden = "***";
constexpr std::string_view kVariableLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

// Returns 128 bits from the system's source of randomness, in hexadecimal digits.
std::string randomSecret();

// Returns true if the text is one ${NAME} and nothing else.
bool isVariable(std::string_view text);

// Puts the environment's value for each ${NAME} in the connection, the command, its environment, the options
// and the settings. Throws InputError for one that is not set.
Setup withVariablesFilledIn(Setup setup);

// Returns the set-up as the history keeps it. A ${NAME} is no secret, and stays.
Setup withoutSecrets(Setup setup);

// Returns the set-up with the secrets of `original` back in each key that is still as withoutSecrets() left
// it.
Setup withSecretsOf(const Setup& original, Setup setup);

// This class keeps a set-up's secrets, and the values of its variables, out of its engine's messages.
class Secrets {
 public:
  Secrets() = default;
  explicit Secrets(const Setup& setup);
  void add(const std::string& secret);
  std::string hiddenIn(const std::string& text) const;

 private:
  std::vector<std::string> values_;
};

}  // namespace limno
