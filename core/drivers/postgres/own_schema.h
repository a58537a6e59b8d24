#pragma once

#include <string>

#include "drivers/postgres/connection.h"

namespace limno {

// This class owns the one schema that Limno works in, which has a random name. The destructor ends any of
// Limno's statements that still run, and drops the schema.
class OwnSchema {
 public:
  // The constructor also drops the schemas that a killed Limno has left for the same user.
  OwnSchema(ConnectionOptions options, const Job& job);
  OwnSchema(const OwnSchema&) = delete;
  OwnSchema& operator=(const OwnSchema&) = delete;
  ~OwnSchema();

  const std::string& name() const { return name_; }
  // Returns a session whose search path holds only this schema.
  PostgresConnection connect(const Job& job) const;
  // Puts this schema first in the session's search path, which SQL or a setting may have changed.
  void putFirst(PostgresConnection& session, const Job& job) const;
  void makeAnew(const Job& job);
  std::string serverVersion() const { return keeper_.serverVersion(); }

 private:
  std::string name_;
  ConnectionOptions options_;
  PostgresConnection keeper_;  // while a session has the schema's name, the schema is in use
};

}  // namespace limno
