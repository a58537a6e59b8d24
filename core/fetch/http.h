#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/job.h"

namespace limno {

struct HttpRequest {
  std::string url;
  std::string proxy;  // empty: as http_proxy, https_proxy and no_proxy say
  // To go on from this byte, unless the file is no longer the version that `version` names.
  uint64_t from = 0;
  std::string version;
};

struct HttpBody {
  uint64_t from;  // 0 where the server starts over
  std::optional<uint64_t> bytes;
  std::string version;  // its ETag or date; empty if it has neither
};

struct HttpOutcome {
  std::string problem;  // empty once the whole body has come
  long status = 0;
  bool worthRetrying = false;
};

// One GET through libcurl, following redirects. Calls begin() before the first bytes go to take(); what they
// throw, and Cancel, end the transfer and are thrown on.
HttpOutcome httpGet(const HttpRequest& request, const std::function<void(const HttpBody&)>& begin,
                    const std::function<void(std::string_view)>& take, const Job& job);

}  // namespace limno
