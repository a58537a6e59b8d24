#pragma once

#include <string>

#include "drivers/postgres/connection.h"

namespace limno {

// The one schema that Limno works in. It has a new name, and is dropped with this object, along with any
// statement of ours that still runs.
class OwnSchema {
 public:
  // Also drops the schemas that a killed Limno has left for the same user.
  OwnSchema(ConnectionOptions options, const Job& job);
  OwnSchema(const OwnSchema&) = delete;
  OwnSchema& operator=(const OwnSchema&) = delete;
  ~OwnSchema();

  const std::string& name() const { return name_; }
  // A session that sees this schema alone.
  PostgresConnection connect(const Job& job) const;
  // After SQL or a setting may have changed the search path.
  void putFirst(PostgresConnection& session, const Job& job) const;
  void makeAnew(const Job& job);
  std::string serverVersion() const { return keeper_.serverVersion(); }

 private:
  std::string name_;
  ConnectionOptions options_;
  PostgresConnection keeper_;  // while a session has the schema's name, the schema is in use
};

}  // namespace limno
