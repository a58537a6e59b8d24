#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "base/phrase.h"

namespace limno {

// Names a line in a user's file. Lines count from 1; 0 means the file as a whole.
struct Place {
  std::string file;
  uint64_t line = 0;

  std::string text() const;
};

// The user's input is at fault, and the message says how. Any other exception is a failure of ours or of the
// machine.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const Place& place, const std::string& message);
};

// The user stopped the work. This is an outcome of its own, and is never reported as an error.
class Canceled : public std::exception {
 public:
  const char* what() const noexcept override { return "canceled"; }
};

class DeadlinePassed : public std::exception {
 public:
  const char* what() const noexcept override { return "deadline passed"; }
};

// Returns the message for the current errno.
std::string lastSystemError();

}  // namespace limno
