#include "text/address.h"

#include <gtest/gtest.h>

namespace limno {
namespace {

TEST(Address, IsLoopbackOnlyByItsWholeHost) {
  for (const char* address :
       {"127.0.0.1:9092", " localhost:1", "http://[::1]:8123/a", "grpc+tcp://localhost"})
    EXPECT_TRUE(isLoopbackAddress(address)) << address;
  for (const char* address : {"", "localhost.example.org:1", "http://127.0.0.1:1@example.org",
                              "example.org/localhost", "example.org://localhost"})
    EXPECT_FALSE(isLoopbackAddress(address)) << address;
}

}  // namespace
}  // namespace limno
