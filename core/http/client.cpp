#include "http/client.h"

#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "base/error.h"
#include "base/machine.h"
#include "text/address.h"
#include "text/strings.h"

namespace limno {
namespace {

using CurlText = std::unique_ptr<char, void (*)(void*)>;

struct Receiver {
  const std::function<void(std::string_view)>& take;
  std::exception_ptr error;  // It can't be thrown through C.
};

size_t receive(char* bytes, size_t /*one*/, size_t count, void* context) {
  Receiver& receiver = *static_cast<Receiver*>(context);
  try {
    receiver.take({bytes, count});
    return count;
  } catch (...) {
    receiver.error = std::current_exception();
    return 0;
  }
}

// curl_easy_perform() would notice a deadline only once a second.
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

bool isTransient(CURLcode code, long status) {
  if (code == CURLE_HTTP_RETURNED_ERROR) return status == 408 || status == 429 || status >= 500;
  constexpr std::array kTransient{CURLE_COULDNT_CONNECT,   CURLE_PARTIAL_FILE, CURLE_OPERATION_TIMEDOUT,
                                  CURLE_GOT_NOTHING,       CURLE_SEND_ERROR,   CURLE_RECV_ERROR,
                                  CURLE_SSL_CONNECT_ERROR, CURLE_HTTP2,        CURLE_HTTP2_STREAM};
  return std::ranges::find(kTransient, code) != kTransient.end();
}

}  // namespace

HttpClient::HttpClient(const Access& access)
    : connections_(curl_multi_init(), [](void* handle) { curl_multi_cleanup(handle); }),
      handle_(curl_easy_init(), curl_easy_cleanup) {
  if (!connections_ || !handle_) throw std::bad_alloc();
  CURL* curl = handle_.get();
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
  if (!access.certificate.empty()) curl_easy_setopt(curl, CURLOPT_CAINFO, access.certificate.c_str());
  if (!access.token.empty()) {
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, access.token.c_str());
  } else if (!access.password.empty() || !access.login.empty()) {
    curl_easy_setopt(curl, CURLOPT_USERNAME, (access.login.empty() ? access.user : access.login).c_str());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, access.password.c_str());
  }
}

HttpClient::Result HttpClient::transfer(const std::string& url, const std::vector<std::string>& headers,
                                        const std::function<void(std::string_view)>& take, const Job& job) {
  CURL* curl = handle_.get();
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> lines(curl_slist_append(nullptr, "Accept: */*"),
                                                                 curl_slist_free_all);
  // libcurl would otherwise wait for the server's leave before it sends a large body.
  if (std::ranges::count(headers, "Expect: 100-continue") == 0) curl_slist_append(lines.get(), "Expect:");
  for (const std::string& header : headers) curl_slist_append(lines.get(), singleLine(header).c_str());
  Receiver receiver{take};
  std::array<char, CURL_ERROR_SIZE> detail{};
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines.get());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &receiver);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail.data());
  const auto forget = [](CURL* handle) { curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, nullptr); };
  const std::unique_ptr<CURL, decltype(forget)> borrowing(curl, forget);
  const CURLcode code = perform(connections_.get(), curl, job);
  if (receiver.error) std::rethrow_exception(receiver.error);
  return {code, detail.front() == 0 ? curl_easy_strerror(code) : detail.data()};
}

long HttpClient::status() const {
  long code = 0;
  curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &code);
  return code;
}

HttpClient::Reply HttpClient::send(const char* method, const std::string& url,
                                   const std::vector<std::string>& headers, const std::string& body,
                                   const Job& job) {
  CURL* curl = handle_.get();
  const std::string origin = originOf(url);
  curl_easy_setopt(curl, CURLOPT_PROXY, isLoopbackAddress(origin) ? "" : nullptr);
  curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
  curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.c_str());
  if (body.empty()) curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
  std::string received;
  const Result result = transfer(url, headers, [&](std::string_view bytes) { received += bytes; }, job);
  if (result.code != CURLE_OK)
    throw std::runtime_error(phrase("{} can't be reached: {}", origin, result.problem));
  return {status(), std::move(received)};
}

DownloadStart HttpClient::startOf(const DownloadRequest& request) const {
  constexpr long kPartialContent = 206;
  const auto header = [&](const char* name) {
    const std::vector<std::string> values = headersNamed(name);
    return values.empty() ? std::string() : values.front();
  };
  curl_off_t length = -1;
  curl_easy_getinfo(handle_.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
  const uint64_t from = status() == kPartialContent ? request.from : 0;
  if (status() == kPartialContent && !header("Content-Range").starts_with(fmt::format("bytes {}-", from)))
    throw std::runtime_error(request.url + ": " +
                             phrase("the server sent another part than the one asked for"));
  // A weak ETag doesn't promise the same bytes, so the date is used instead.
  const std::string tag = header("ETag");
  return {from, length < 0 ? std::nullopt : std::optional(from + static_cast<uint64_t>(length)),
          tag.starts_with('"') ? tag : header("Last-Modified")};
}

DownloadOutcome HttpClient::download(const DownloadRequest& request,
                                     const std::function<void(const DownloadStart&)>& begin,
                                     const std::function<void(std::string_view)>& take, const Job& job) && {
  CURL* curl = handle_.get();
  curl_easy_setopt(curl, CURLOPT_USERAGENT, ("limno/" + limnoVersion()).c_str());
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 10L);
  curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 30L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
  if (!request.proxy.empty()) curl_easy_setopt(curl, CURLOPT_PROXY, request.proxy.c_str());
  std::vector<std::string> headers;
  if (request.from > 0) {
    curl_easy_setopt(curl, CURLOPT_RANGE, fmt::format("{}-", request.from).c_str());
    headers.push_back("If-Range: " + request.version);
  }
  bool hasBegun = false;
  const auto beginOnce = [&] {
    if (!std::exchange(hasBegun, true)) begin(startOf(request));
  };
  const auto takeAfterBegin = [&](std::string_view bytes) {
    beginOnce();
    take(bytes);
  };
  const Result result = transfer(request.url, headers, takeAfterBegin, job);
  const auto code = static_cast<CURLcode>(result.code);
  if (code == CURLE_OK) {
    beginOnce();
    return {{}, status()};
  }
  return {code == CURLE_HTTP_RETURNED_ERROR ? phrase("the server answered with the status {}", status())
                                            : result.problem,
          status(), isTransient(code, status())};
}

std::vector<std::string> HttpClient::headersNamed(const char* name) const {
  std::vector<std::string> values;
  curl_header* found = nullptr;
  while (curl_easy_header(handle_.get(), name, values.size(), CURLH_HEADER, -1, &found) == CURLHE_OK)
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
