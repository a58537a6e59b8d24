#include "drivers/mysql/stream_load.h"

#include <utility>

#include "base/json.h"
#include "base/phrase.h"
#include "harness/engine_error.h"
#include "http/client.h"
#include "text/strings.h"

namespace limno {
namespace {

// The front end sends each load on to one of its back ends, which needs the login too.
HttpClient::Reply putRows(HttpClient& http, const std::string& url, const std::string& rows, const Job& job) {
  constexpr long kRedirect = 307;
  const std::vector<std::string> headers{"Expect: 100-continue", "format: json", "strip_outer_array: true",
                                         "strict_mode: true", "timezone: UTC"};
  HttpClient::Reply reply = http.send("PUT", url, headers, rows, job);
  const std::vector<std::string> targets = http.headersNamed("Location");
  if (reply.status != kRedirect || targets.empty()) return reply;
  if (url.starts_with("https://") && !targets.front().starts_with("https://"))
    throw EngineError(phrase("a password or token is sent to another machine only over TLS"));
  return http.send("PUT", targets.front(), headers, rows, job);
}

}  // namespace

void streamLoad(const Setup& setup, const std::string& schema, const StagedTable& table, const Job& job) {
  constexpr size_t kBytesAtOnce = 50'000'000;  // half of what StarRocks takes as JSON
  const std::string user = setup.option("user", "root");
  HttpClient http({.user = user,
                   .password = setup.option("password"),
                   .certificate = setup.option("certificate"),
                   .login = user});
  const std::string url = fmt::format("{}/api/{}/{}/_stream_load", originOf(setup.option("load_address")),
                                      percentEncoded(schema), percentEncoded(table.name));
  std::string rows;
  uint64_t count = 0;
  const auto send = [&] {
    const HttpClient::Reply reply = putRows(http, url, std::exchange(rows, {}) + ']', job);
    const Json outcome = Json::parse(reply.body, nullptr, false);
    if (!outcome.is_object() || outcome.value("Status", "") != "Success" ||
        outcome.value("NumberLoadedRows", uint64_t{0}) != std::exchange(count, 0))
      throw EngineError(phrase("the Stream Load has failed ({}): {}", reply.status,
                               shortened(singleLine(reply.body), 600)));
  };
  readStagedRows(table, job, [&](std::span<const Cell> cells) {
    // Numbers go as texts, so that no decimal passes through a double.
    Json row = Json::object();
    for (size_t i = 0; i < cells.size(); ++i)
      row[table.columns[i].name] = cells[i].isEmpty() ? Json() : Json(cells[i].text);
    rows.append(count++ == 0 ? "[" : ",") += jsonText(row);
    if (rows.size() > kBytesAtOnce) send();
  });
  if (count > 0) send();
}

}  // namespace limno
