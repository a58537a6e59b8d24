#include "drivers/trino/client.h"

#include <openssl/evp.h>

#include <algorithm>
#include <deque>

#include "base/clock.h"
#include "base/json.h"
#include "capabilities/answer_size.h"
#include "harness/engine_error.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string fromBase64(const std::string& text) {
  std::string bytes(text.size(), '\0');
  const int count =
      EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                      reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
  // OpenSSL gives a zero byte for each padding character.
  bytes.resize(std::max<ptrdiff_t>(0, count - std::ranges::count(text, '=')));
  return bytes;
}

SqlValue valueOf(const Json& value, const std::string& type) {
  if (value.is_string() && type.starts_with("decimal")) return exactValue(value.get<std::string>());
  // Trino prints a `real` with the fewest digits that identify the float. As a double, they would differ.
  if (value.is_number() && type == "real") return realValue(value.get<float>());
  if (value.is_string() && type.starts_with("char")) return paddedValue(value.get<std::string>());
  if (value.is_string() && type.starts_with("varbinary"))
    return binaryValue(fromBase64(value.get<std::string>()));
  if (value.is_string() && asciiLowered(type).starts_with("interval"))
    return intervalValue(value.get<std::string>());
  if (value.is_string() && type == "json") return nestedValue(value.get<std::string>());
  return valueFromJson(value);
}

// Pages holds an answer's rows as the server's JSON.
class Pages {
 public:
  // Takes the page's rows. Throws AnswerTooLarge.
  void add(Json& page) {
    if (page.contains("columns")) columns_ = std::move(page["columns"]);
    if (page["data"].empty()) return;
    for (const Json& row : data_.emplace_back(std::move(page["data"]))) {
      size_t bytes = 0;
      for (const Json& value : row)
        bytes += value.is_string() ? value.get_ref<const std::string&>().size() : 0;
      size_.addRow(row.size(), bytes);
    }
  }

  // `field` is "name" or "type".
  std::vector<std::string> ofEachColumn(const char* field) const {
    std::vector<std::string> texts;
    for (const Json& column : columns_) texts.push_back(column.at(field));
    return texts;
  }

  std::vector<SqlRow> takeRows() {
    if (data_.empty()) return {};
    const std::vector<std::string> types = ofEachColumn("type");
    std::vector<SqlRow> rows;
    for (const Json& values : data_.front()) {
      SqlRow& row = rows.emplace_back();
      for (size_t i = 0; i < types.size(); ++i) row.push_back(valueOf(values.at(i), types[i]));
    }
    data_.pop_front();
    return rows;
  }

 private:
  Json columns_;
  std::deque<Json> data_;
  AnswerSize size_;
};

Json pageIn(const HttpClient::Reply& reply, const std::string& origin) {
  const std::string words = shortened(singleLine(reply.body), 200);
  if (reply.status == 401 || reply.status == 403)
    throw std::runtime_error(
        phrase("{} refuses the user, password or token ({}): {}", origin, reply.status, words));
  Json page = Json::parse(reply.body, nullptr, false);
  if (reply.status != 200 || !page.is_object() || !page.contains("id"))
    throw std::runtime_error(
        phrase("{} does not answer as Trino does ({}): {}", origin, reply.status, words));
  if (page.contains("error"))
    throw EngineError(page["error"].value("message", page["error"].value("errorName", "")));
  return page;
}

void pause(double seconds, const Job& job) {
  for (const double end = steadySeconds() + seconds; steadySeconds() < end; sleepSeconds(0.01))
    job.checkpoint();
}

// Repeats a request as the protocol asks. That is safe for a statement too, which starts only once its first
// `nextUri` is fetched.
HttpClient::Reply sendWithRetries(HttpClient& http, const std::function<HttpClient::Reply()>& send,
                                  const Job& job) {
  constexpr int kMostRefusals = 20;
  constexpr int kMostLosses = 4;
  for (int refusals = 0, losses = 0;;) {
    try {
      HttpClient::Reply reply = send();
      const bool isBusy = reply.status == 429 || (reply.status >= 502 && reply.status <= 504);
      if (!isBusy || ++refusals == kMostRefusals) return reply;
      const std::vector<std::string> wishes = http.headersNamed("Retry-After");
      const std::optional<uint64_t> seconds =
          wishes.empty() ? std::nullopt : parseWholeNumber(wishes.front());
      pause(seconds ? static_cast<double>(*seconds) : 0.1, job);
    } catch (const std::runtime_error&) {
      if (++losses > kMostLosses) throw;
      pause(0.1 * losses, job);
    }
  }
}

}  // namespace

TrinoClient::TrinoClient(std::string address, HttpClient::Access access, std::string catalog)
    : address_(std::move(address)), access_(std::move(access)), session_{std::move(catalog)} {
  while (address_.ends_with('/')) address_.pop_back();
}

void TrinoClient::setProperty(const std::string& name, const std::string& value) {
  const std::lock_guard lock(mutex_);
  session_.properties[name] = percentEncoded(value);
}

std::vector<std::string> TrinoClient::headers() {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> lines{"Content-Type: text/plain", "X-Trino-Source: limno",
                                 "X-Trino-Time-Zone: UTC", "X-Trino-Client-Capabilities: PARAMETRIC_DATETIME",
                                 "X-Trino-Catalog: " + session_.catalog};
  if (!access_.user.empty()) lines.push_back("X-Trino-User: " + access_.user);
  if (!session_.schema.empty()) lines.push_back("X-Trino-Schema: " + session_.schema);
  for (const auto& [name, value] : session_.properties)
    lines.push_back(fmt::format("X-Trino-Session: {}={}", name, value));
  return lines;
}

NativeAnswer TrinoClient::execute(const std::string& sql, const Job& job) {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) idle_.emplace_back(access_);
  HttpClient http = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();
  std::string next;
  const auto stopOnServer = [&] {
    try {
      if (!next.empty()) http.send("DELETE", next, headers(), "", Job().withDeadline(3));
    } catch (const std::exception&) {
      return;  // Trino abandons a query that no one asks about.
    }
  };
  try {
    NativeAnswer result = follow(http, sql, next, job);
    lock.lock();
    idle_.push_back(std::move(http));
    return result;
  } catch (const std::exception&) {
    stopOnServer();
    throw;
  }
}

void TrinoClient::updateSession(const HttpClient& http) {
  const std::lock_guard lock(mutex_);
  for (const std::string& property : http.headersNamed("X-Trino-Set-Session"))
    session_.properties[property.substr(0, property.find('='))] = property.substr(property.find('=') + 1);
  for (const std::string& name : http.headersNamed("X-Trino-Clear-Session")) session_.properties.erase(name);
  for (const std::string& name : http.headersNamed("X-Trino-Set-Catalog")) session_.catalog = name;
  for (const std::string& name : http.headersNamed("X-Trino-Set-Schema")) session_.schema = name;
}

NativeAnswer TrinoClient::follow(HttpClient& http, const std::string& sql, std::string& next,
                                 const Job& job) {
  const std::string origin = originOf(address_);
  const std::vector<std::string> lines = headers();
  const auto pages = std::make_shared<Pages>();
  const double start = steadySeconds();
  for (;;) {
    const HttpClient::Reply reply = sendWithRetries(
        http,
        [&] {
          return next.empty() ? http.send("POST", address_ + "/v1/statement", lines, sql, job)
                              : http.send("GET", next, lines, "", job);
        },
        job);
    Json page = pageIn(reply, origin);
    pages->add(page);
    updateSession(http);
    if (!page.contains("nextUri"))
      return {steadySeconds() - start, pages->ofEachColumn("name"),
              [pages](const Job&) { return pages->takeRows(); }};
    if (const std::string other = originOf(page.at("nextUri")); other != origin)
      throw std::runtime_error(phrase(
          "{} sends us on to {}, which must not get its credentials; name that address", origin, other));
    next = page.at("nextUri");
  }
}

}  // namespace limno
