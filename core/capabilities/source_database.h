#pragma once

#include <map>
#include <string>

#include "harness/engine.h"

namespace limno {

// This is a private database whose log is captured. It has an empty lineorder, and a replication slot that
// keeps every change to it. docs/change-capture.md describes the tables.
class SourceDatabase : public Engine {
 public:
  static constexpr std::string_view kCapability = "change capture";

  virtual std::string version() const = 0;
  // Returns how to log in and read the slot, with the password.
  virtual std::map<std::string, std::string> replication() const = 0;
  // Applies each message of a JSON array as one transaction. One thread may do so while another calls
  // slotLag().
  virtual void apply(uint64_t firstPosition, const std::string& messages, const Job& job) = 0;
  // Returns the bytes of the log that the slot's reader has not confirmed.
  virtual uint64_t slotLag(const Job& job) = 0;
};

}  // namespace limno
