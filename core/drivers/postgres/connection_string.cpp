#include "drivers/postgres/connection_string.h"

#include <libpq-fe.h>

#include <memory>

#include "base/error.h"

namespace limno {

ConnectionOptions parseConnection(const std::string& text) {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> parsed(
      PQconninfoParse(text.c_str(), nullptr), PQconninfoFree);
  if (!parsed) {
    throw InputError(
        phrase("the connection must be pairs such as \"host=db user=me\", or an address such as "
               "\"postgresql://me@db/lake\""));
  }
  ConnectionOptions options;
  for (const PQconninfoOption* option = parsed.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) options[option->keyword] = option->val;
  }
  // If a password has an unescaped @ or /, libpq would take its rest for a host or a database, and show it.
  const size_t at = text.rfind('@');
  if (text.starts_with("postgres") && at != std::string::npos && text.find("://") < at &&
      text.find_first_of("/@", text.find("://") + 3) < at) {
    throw InputError(
        phrase("in a connection's address, write the @ and / of a name or password as %40 and %2F"));
  }
  return options;
}

std::string connectionText(const ConnectionOptions& options) {
  std::string text;
  for (const auto& [key, value] : options) {
    const char* quote = value.empty() || value.find_first_of(" \t\n\v\f\r") != std::string::npos ? "'" : "";
    text.append(text.empty() ? "" : " ").append(key).append("=").append(quote);
    for (const char c : value) text.append(c == '\'' || c == '\\' ? "\\" : "") += c;
    text += quote;
  }
  return text;
}

}  // namespace limno
