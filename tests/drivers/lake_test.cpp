#include <cstdlib>

#include "drivers/trino/client.h"
#include "harness/engine_error.h"
#include "harness/install/own_namespace.h"
#include "support/files.h"
#include "support/loopback_server.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> leftoversOf(const std::string& lake) {
  std::vector<std::string> names;
  OwnNamespace::removeLeftovers(lake, [&](const std::string& name) { names.push_back(name); });
  return names;
}

TEST(OwnNamespace, IsALeftoverOnlyInItsLakeAndOnceItsMakerIsGone) {
  const TempFolder cache;
  setenv("LIMNO_CACHE", cache.path().c_str(), 1);
  const OwnNamespace inUse("lake", "/run/a");
  OwnNamespace("lake", "/run/b").release();
  const std::string left = OwnNamespace("lake", "/run/b").name();

  EXPECT_THAT(OwnNamespace::leftovers("/run"), ElementsAre(left));
  EXPECT_THAT(OwnNamespace::leftovers("/another run"), ElementsAre());
  EXPECT_THAT(OwnNamespace::leftovers("/ru"), ElementsAre());
  EXPECT_THAT(leftoversOf("another lake"), ElementsAre());
  OwnNamespace::removeLeftovers("lake", [](const std::string&) { throw EngineError("not now"); });
  EXPECT_THAT(leftoversOf("lake"), ElementsAre(left));
  EXPECT_THAT(leftoversOf("lake"), ElementsAre());
  unsetenv("LIMNO_CACHE");
}

// No real server can be made to do this.
TEST(TrinoClient, TakesItsCredentialsToNoOtherAddress) {
  const LoopbackServer other([](const std::string&) { return httpResponse("200 OK", R"({"id": "1"})"); });
  const LoopbackServer named([&](const std::string&) {
    return httpResponse("200 OK", R"({"id": "1", "nextUri": ")" + other.url("/next") + "\"}");
  });
  TrinoClient client(named.url("/"), {.token = "secret"}, "iceberg");
  EXPECT_THAT([&] { client.query("SELECT 1", {}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("must not get its credentials")));
  EXPECT_THAT(other.requests(), ElementsAre());
}

}  // namespace
}  // namespace limno
