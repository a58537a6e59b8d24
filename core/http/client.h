#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"

namespace limno {

struct DownloadRequest {
  std::string url;
  std::string proxy;  // empty: as http_proxy, https_proxy and no_proxy say
  // The download resumes at this byte, unless the file is no longer the version that `version` names.
  uint64_t from = 0;
  std::string version;
};

struct DownloadStart {
  uint64_t from;  // 0 where the server starts over
  std::optional<uint64_t> bytes;
  std::string version;  // its ETag or date; empty if it has neither
};

struct DownloadOutcome {
  std::string problem;  // empty once the whole body has come
  long status = 0;
  bool worthRetrying = false;
};

// All of Limno's HTTP goes through this class. It keeps its connection from request to request, and the job's
// cancel and deadline apply while it waits. It is not thread-safe.
class HttpClient {
 public:
  struct Access {
    std::string user;
    std::string password;     // for basic authentication
    std::string token;        // for bearer authentication instead
    std::string certificate;  // to trust in place of the system's
    std::string login;        // for basic authentication in place of the user, with no password
  };
  struct Reply {
    long status = 0;
    std::string body;
  };

  HttpClient() : HttpClient(Access()) {}
  explicit HttpClient(const Access& access);

  // Follows no redirect, so that the credentials go nowhere else. Throws runtime_error if no reply comes.
  Reply send(const char* method, const std::string& url, const std::vector<std::string>& headers,
             const std::string& body, const Job& job);
  // Follows redirects, so the client can't be used again. Calls begin() before the first bytes go to take().
  // An exception from either ends the transfer and is rethrown.
  DownloadOutcome download(const DownloadRequest& request,
                           const std::function<void(const DownloadStart&)>& begin,
                           const std::function<void(std::string_view)>& take, const Job& job) &&;
  // Returns the values of the last reply's headers of this name.
  std::vector<std::string> headersNamed(const char* name) const;

 private:
  struct Result {
    int code;  // libcurl's
    std::string problem;
  };

  Result transfer(const std::string& url, const std::vector<std::string>& headers,
                  const std::function<void(std::string_view)>& take, const Job& job);
  long status() const;
  DownloadStart startOf(const DownloadRequest& request) const;

  std::unique_ptr<void, void (*)(void*)> connections_;
  std::unique_ptr<void, void (*)(void*)> handle_;
};

// Returns the scheme, host and port.
std::string originOf(const std::string& url);
std::string percentEncoded(const std::string& text);

}  // namespace limno
