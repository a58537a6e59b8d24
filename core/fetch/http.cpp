#include "fetch/http.h"

#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <utility>

#include "base/error.h"
#include "base/machine.h"

namespace limno {
namespace {

constexpr long kPartialContent = 206;

struct Transfer {
  const HttpRequest& request;
  const std::function<void(const HttpBody&)>& begin;
  const std::function<void(std::string_view)>& take;
  const Job& job;
  CURL* curl;
  bool begun = false;
  std::exception_ptr error;  // can't be thrown through C

  template <class Work>
  bool guarded(const Work& work) {
    try {
      work();
    } catch (...) {
      error = std::current_exception();
    }
    return !error;
  }

  long status() const {
    long code = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &code);
    return code;
  }

  std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
  }

  void beginOnce() {
    if (std::exchange(begun, true)) return;
    curl_off_t length = -1;
    curl_easy_getinfo(curl, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
    const uint64_t from = status() == kPartialContent ? request.from : 0;
    if (status() == kPartialContent && !header("Content-Range").starts_with(fmt::format("bytes {}-", from))) {
      throw std::runtime_error(request.url + ": " +
                               phrase("the server sent another part than the one asked for"));
    }
    // A weak tag doesn't promise the same bytes.
    const std::string tag = header("ETag");
    begin({from, length < 0 ? std::nullopt : std::optional(from + static_cast<uint64_t>(length)),
           tag.starts_with('"') ? tag : header("Last-Modified")});
  }
};

size_t onBytes(char* bytes, size_t /*one*/, size_t count, void* context) {
  Transfer& transfer = *static_cast<Transfer*>(context);
  const bool taken = transfer.guarded([&] {
    transfer.beginOnce();
    transfer.take({bytes, count});
  });
  return taken ? count : 0;
}

int onTick(void* context, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/,
           curl_off_t /*sent*/) {
  Transfer& transfer = *static_cast<Transfer*>(context);
  return transfer.guarded([&] { transfer.job.checkpoint(); }) ? 0 : 1;
}

bool mayPass(CURLcode code, long status) {
  if (code == CURLE_HTTP_RETURNED_ERROR) return status == 408 || status == 429 || status >= 500;
  constexpr std::array kPassing{CURLE_COULDNT_CONNECT,   CURLE_PARTIAL_FILE, CURLE_OPERATION_TIMEDOUT,
                                CURLE_GOT_NOTHING,       CURLE_SEND_ERROR,   CURLE_RECV_ERROR,
                                CURLE_SSL_CONNECT_ERROR, CURLE_HTTP2,        CURLE_HTTP2_STREAM};
  return std::ranges::find(kPassing, code) != kPassing.end();
}

}  // namespace

HttpOutcome httpGet(const HttpRequest& request, const std::function<void(const HttpBody&)>& begin,
                    const std::function<void(std::string_view)>& take, const Job& job) {
  const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
  if (!handle) throw std::bad_alloc();
  CURL* curl = handle.get();
  Transfer transfer{request, begin, take, job, curl};
  std::array<char, CURL_ERROR_SIZE> detail{};
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_USERAGENT, ("limno/" + limnoVersion()).c_str());
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 10L);
  curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 30L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail.data());
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, onBytes);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, onTick);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
  if (!request.proxy.empty()) curl_easy_setopt(curl, CURLOPT_PROXY, request.proxy.c_str());
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> condition(
      curl_slist_append(nullptr, ("If-Range: " + request.version).c_str()), curl_slist_free_all);
  if (request.from > 0) {
    curl_easy_setopt(curl, CURLOPT_RANGE, fmt::format("{}-", request.from).c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, condition.get());
  }

  const CURLcode code = curl_easy_perform(curl);
  if (transfer.error) std::rethrow_exception(transfer.error);
  const long status = transfer.status();
  if (code == CURLE_OK) {
    transfer.beginOnce();
    return {{}, status};
  }
  const std::string reason = detail.front() == 0 ? curl_easy_strerror(code) : detail.data();
  return {
      code == CURLE_HTTP_RETURNED_ERROR ? phrase("the server answered with the status {}", status) : reason,
      status, mayPass(code, status)};
}

}  // namespace limno
