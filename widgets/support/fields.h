#pragma once

#include <QString>

#include <string>
#include <vector>

class QLineEdit;

// Reading what a user has typed.
namespace limno {

// Empty where it is disabled.
std::string textIn(const QLineEdit* field);
// Between commas or semicolons.
std::vector<std::string> wordsIn(const QLineEdit* field);
// Throws InputError, naming the field, unless it holds one.
double numberIn(const QLineEdit* field);
// Absolute, or empty.
std::string pathIn(const QLineEdit* field);
// Those that it was filled with while it still shows them; else the one typed, if any.
std::vector<std::string> pathsIn(const QLineEdit* field, const std::vector<std::string>& shown);

// Throws InputError, naming the field.
[[noreturn]] void refuseField(const QLineEdit* field, const QString& advice);

}  // namespace limno
