#include "drivers/common/server_login.h"

#include <regex>

#include "base/error.h"
#include "base/phrase.h"
#include "harness/engine_error.h"
#include "text/address.h"

namespace limno {

void checkLoginKeys(const Setup& setup) {
  for (const char* key : {"user", "password", "token", "certificate"}) {
    if (setup.has(key) && !setup.has("address"))
      throw InputError(phrase("'{}' goes with '{}' only", key, "address"));
  }
  if (setup.has("password") && setup.has("token"))
    throw InputError(phrase("a set-up has either '{}' or '{}', not both", "password", "token"));
}

void checkNamesServer(const Setup& setup, const char* key) {
  if (!setup.has(key)) throw InputError(phrase("{} needs the key '{}'", setup.engine, key));
}

void checkLoginIsGuarded(const Setup& setup) {
  static const std::regex kPlain(R"((http|grpc|grpc\+tcp)://.*)");
  const std::string address = setup.option("address");
  if ((setup.has("password") || setup.has("token")) && std::regex_match(address, kPlain) &&
      !isLoopbackAddress(address))
    throw EngineError(phrase("a password or token is sent to another machine only over TLS"));
}

}  // namespace limno
