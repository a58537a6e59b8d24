#include "engines/trino/http_session.h"

#include <curl/curl.h>

#include <array>

#include "base/error.h"
#include "text/strings.h"

namespace limno {
namespace {

using CurlText = std::unique_ptr<char, void (*)(void*)>;

size_t appendTo(char* bytes, size_t /*one*/, size_t count, void* text) {
  static_cast<std::string*>(text)->append(bytes, count);
  return count;
}

// Not curl_easy_perform(), which would notice a deadline only once a second.
CURLcode perform(CURLM* connections, CURL* transfer, const Job& job) {
  curl_multi_add_handle(connections, transfer);
  const auto detach = [&](CURL* added) { curl_multi_remove_handle(connections, added); };
  const std::unique_ptr<CURL, decltype(detach)> attached(transfer, detach);
  for (int running = 1; curl_multi_perform(connections, &running) == CURLM_OK && running > 0;) {
    job.checkpoint();
    curl_multi_poll(connections, nullptr, 0, 20, nullptr);
  }
  int left = 0;
  const CURLMsg* outcome = curl_multi_info_read(connections, &left);
  return outcome == nullptr ? CURLE_FAILED_INIT : outcome->data.result;
}

}  // namespace

HttpSession::HttpSession(const Access& access)
    : connections_(curl_multi_init(), [](void* handle) { curl_multi_cleanup(handle); }),
      transfer_(curl_easy_init(), curl_easy_cleanup) {
  if (!connections_ || !transfer_) throw std::bad_alloc();
  CURL* curl = transfer_.get();
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, appendTo);
  if (!access.certificate.empty()) curl_easy_setopt(curl, CURLOPT_CAINFO, access.certificate.c_str());
  if (!access.token.empty()) {
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, access.token.c_str());
  } else if (!access.password.empty() || !access.login.empty()) {
    curl_easy_setopt(curl, CURLOPT_USERNAME, (access.login.empty() ? access.user : access.login).c_str());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, access.password.c_str());
  }
}

HttpSession::Reply HttpSession::send(const char* method, const std::string& url,
                                     const std::vector<std::string>& headers, const std::string& body,
                                     const Job& job) {
  CURL* curl = transfer_.get();
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> lines(curl_slist_append(nullptr, "Expect:"),
                                                           curl_slist_free_all);
  for (const std::string& header : headers) curl_slist_append(lines.get(), singleLine(header).c_str());
  Reply reply;
  std::array<char, CURL_ERROR_SIZE> detail{};
  const std::string origin = originOf(url);
  const bool isLoopback =
      origin.find("://127.0.0.1:") != std::string::npos || origin.find("://localhost:") != std::string::npos;
  if (isLoopback) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.c_str());
  if (body.empty()) curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines.get());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail.data());
  const auto forget = [](CURL* handle) { curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, nullptr); };
  const std::unique_ptr<CURL, decltype(forget)> borrowing(curl, forget);
  if (const CURLcode code = perform(connections_.get(), curl, job); code != CURLE_OK)
    throw std::runtime_error(phrase("{} can't be reached: {}", origin,
                                    detail.front() == 0 ? curl_easy_strerror(code) : detail.data()));
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  return reply;
}

std::vector<std::string> HttpSession::headersNamed(const char* name) const {
  std::vector<std::string> values;
  curl_header* found = nullptr;
  while (curl_easy_header(transfer_.get(), name, values.size(), CURLH_HEADER, -1, &found) == CURLHE_OK)
    values.emplace_back(found->value);
  return values;
}

std::string originOf(const std::string& url) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
  curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0);
  const auto part = [&](CURLUPart which) {
    char* text = nullptr;
    curl_url_get(parsed.get(), which, &text, CURLU_DEFAULT_PORT);
    const CurlText owned(text, curl_free);
    return owned ? asciiLowered(owned.get()) : "";
  };
  return fmt::format("{}://{}:{}", part(CURLUPART_SCHEME), part(CURLUPART_HOST), part(CURLUPART_PORT));
}

std::string percentEncoded(const std::string& text) {
  return CurlText(curl_easy_escape(nullptr, text.c_str(), static_cast<int>(text.size())), curl_free).get();
}

}  // namespace limno
