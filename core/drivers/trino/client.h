#pragma once

#include <map>
#include <mutex>
#include <string>

#include "http/client.h"
#include "tables/answers/result_set.h"

namespace limno {

// Trino's client protocol. Any number of threads may ask at once. What the server turns down is an
// EngineError, and a lost connection a runtime_error.
class TrinoClient {
 public:
  TrinoClient(std::string address, HttpClient::Access access, std::string catalog);

  // Only while no thread asks.
  void useSchema(std::string schema) { schema_ = std::move(schema); }
  // A statement that the job cuts short is stopped on the server too.
  ResultSet query(const std::string& sql, const Job& job);
  void setProperty(const std::string& name, const std::string& value);

 private:
  std::vector<std::string> headers();
  ResultSet follow(HttpClient& session, const std::string& sql, std::string& next, const Job& job);

  std::string address_;
  HttpClient::Access access_;
  std::string catalog_;
  std::string schema_;
  std::mutex mutex_;
  std::map<std::string, std::string> properties_;  // of the session, encoded
  std::vector<HttpClient> idle_;
};

}  // namespace limno
