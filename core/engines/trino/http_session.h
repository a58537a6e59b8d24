#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/job.h"

namespace limno {

// One connection that is kept from request to request. It follows no redirect, so that its credentials go
// nowhere else. Not thread-safe.
class HttpSession {
 public:
  struct Access {
    std::string user;
    std::string password;     // for basic authentication
    std::string token;        // or as a bearer
    std::string certificate;  // to trust in place of the system's
    std::string login;        // for basic authentication in place of the user, with no password
  };
  struct Reply {
    long status = 0;
    std::string body;
  };

  explicit HttpSession(const Access& access);

  // Throws runtime_error if no reply comes. The job's checkpoints apply.
  Reply send(const char* method, const std::string& url, const std::vector<std::string>& headers,
             const std::string& body, const Job& job);
  // The values of the last reply's headers of this name.
  std::vector<std::string> headersNamed(const char* name) const;

 private:
  std::unique_ptr<void, void (*)(void*)> connections_;
  std::unique_ptr<void, void (*)(void*)> transfer_;
};

// Scheme, host and port.
std::string originOf(const std::string& url);
std::string percentEncoded(const std::string& text);

}  // namespace limno
