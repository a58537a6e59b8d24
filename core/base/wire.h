#pragma once

#include <boost/pfr/core.hpp>
#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/tuple.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>
#include <string>

namespace limno {

// These functions carry any plain struct between two processes of the same build. Never store their bytes.
// This header is slow to compile, so only source files and the suites' host.h include it.

template <class Archive, class Struct>
  requires std::is_aggregate_v<Struct>
void serialize(Archive& archive, Struct& value) {
  boost::pfr::for_each_field(value, [&](auto& field) { archive(field); });
}

template <class T>
std::string toWire(const T& value) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(value);
  return std::move(bytes).str();
}

// Throws some std::exception for bytes that toWire() has not made.
template <class T>
T fromWire(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  T value{};
  cereal::BinaryInputArchive{stream}(value);
  return value;
}

}  // namespace limno
