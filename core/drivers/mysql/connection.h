#pragma once

#include <functional>
#include <memory>

#include "capabilities/native_answer.h"
#include "harness/plan/setup.h"

struct st_mysql;

namespace limno {

// This class is one session with a server that speaks MySQL's protocol, and is not thread-safe. It throws
// EngineError if the server refuses a statement. After any other exception, only the destructor may be
// called.
class MysqlConnection {
 public:
  // With the scheme mysql://, it demands TLS and checks the server's certificate.
  MysqlConnection(const Setup& setup, const Job& job);
  MysqlConnection(const MysqlConnection&) = delete;
  MysqlConnection& operator=(const MysqlConnection&) = delete;
  // Stops the statement under way, if there is one, as the server would go on with it.
  ~MysqlConnection();

  void use(const std::string& schema, const Job& job);
  NativeAnswer select(const std::string& sql, const Job& job);
  ResultSet run(const std::string& sql, const Job& job) { return select(sql, job).allRows(job); }
  bool isInStatement() const { return isInStatement_; }

 private:
  // Waits for what `status` names and calls `resume`, until that returns 0.
  void finish(int status, const std::function<int(int)>& resume, const Job& job);
  [[noreturn]] void fail();

  Setup setup_;
  std::string schema_;
  std::unique_ptr<st_mysql, void (*)(st_mysql*)> handle_;
  bool isInStatement_ = false;
};

}  // namespace limno
