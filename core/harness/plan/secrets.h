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

// Gives 128 bits from the system's source of randomness, in hexadecimal digits.
std::string randomSecret();

// Whether the text is one ${NAME} and nothing else.
bool isVariable(std::string_view text);

// Puts the environment's value for each ${NAME} in the connection, the command, its environment, the options
// and the settings. Throws InputError for one that is not set.
Setup withVariablesFilledIn(Setup setup);

// As the history keeps it. A ${NAME} is no secret, and stays.
Setup withoutSecrets(Setup setup);

// Keeps a set-up's secrets, and the values of its variables, out of what its engine says.
class Secrets {
 public:
  explicit Secrets(const Setup& setup);
  std::string hiddenIn(const std::string& text) const;

 private:
  std::vector<std::string> values_;
};

}  // namespace limno
