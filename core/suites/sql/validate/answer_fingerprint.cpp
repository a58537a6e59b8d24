#include "suites/sql/validate/answer_fingerprint.h"

#include <cmath>

#include "base/hash.h"

namespace limno {
namespace {

constexpr const char* kHashFact = "answer_hash";
constexpr const char* kRealSumFact = "answer_real_sum";
constexpr const char* kRealCountFact = "answer_reals";

// A fact is a double, which holds this many bits exactly.
constexpr uint64_t kKeptBits = (uint64_t{1} << 48U) - 1;

// "1.50" and "1.5" are the same number.
std::string_view digitsOf(const SqlValue& value) {
  const std::string_view text = value.text;
  if (value.kind != SqlValue::Kind::Exact || text.find('.') == std::string_view::npos) return text;
  const std::string_view cut = text.substr(0, text.find_last_not_of('0') + 1);
  return cut.substr(0, cut.size() - (cut.ends_with('.') ? 1 : 0));
}

}  // namespace

// Floating-point numbers can't be hashed, as a parallel sum differs in its last digits. They are added up on
// a logarithmic scale instead, each with a weight that ties it to its column and to the rest of its row.
void AnswerFingerprint::add(const SqlRow& row) {
  const auto isInexact = [](const SqlValue& value) {
    return value.kind == SqlValue::Kind::Real || value.kind == SqlValue::Kind::Interval;
  };
  uint64_t rowHash = 0;
  for (const SqlValue& value : row) {
    // A list's order, and the digits of the numbers in it, may differ lawfully.
    const bool isHashed = !isInexact(value) && value.kind != SqlValue::Kind::Nested;
    rowHash = hashBytes(isHashed ? digitsOf(value) : "", rowHash + (value.isNull() ? 1 : 2));
  }
  hash_ += rowHash;
  for (const SqlValue& value : row) {
    rowHash = hashBytes("", rowHash);
    if (!isInexact(value)) continue;
    constexpr double kLinearBelow = 1e-3;
    realSum_ += (1 + static_cast<double>(rowHash & kKeptBits) / static_cast<double>(kKeptBits)) *
                std::asinh(value.number / kLinearBelow);
    ++reals_;
  }
}

Facts AnswerFingerprint::facts() const {
  Facts facts{{kHashFact, static_cast<double>(hash_ & kKeptBits)}};
  if (reals_ > 0 && std::isfinite(realSum_))
    facts.insert({{kRealSumFact, realSum_}, {kRealCountFact, reals_}});
  return facts;
}

std::optional<bool> haveSameAnswer(const Sample& first, const Sample& second) {
  if (!first.facts.contains(kHashFact) || !second.facts.contains(kHashFact)) return {};
  const auto fact = [](const Sample& sample, const char* name) { return sample.fact(name).value_or(0); };
  // Rounding errors have either sign, so their sum grows with the root of their number.
  constexpr double kRounding = 1e-6;
  return fact(first, kHashFact) == fact(second, kHashFact) &&
         std::abs(fact(first, kRealSumFact) - fact(second, kRealSumFact)) <=
             kRounding * std::sqrt(fact(first, kRealCountFact));
}

}  // namespace limno
