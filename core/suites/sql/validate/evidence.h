#pragma once

#include <map>
#include <optional>
#include <string>

#include "tables/answers/tie_proof.h"

namespace limno {

// Evidence is what one set-up replies to further questions about one query, untimed and after its measured
// rounds. It serves to tell a wrong answer from one that is merely different.
struct Evidence {
  std::optional<TieProof> proof;
  std::string whyNoProof;
  // This says what is known of the LIMITs in subqueries. They are inspected only when evidence is needed.
  enum class InnerLimits : uint8_t { CutNoTie, Unknown, CutATie };
  InnerLimits innerLimits = InnerLimits::CutNoTie;
  std::map<std::string, std::string> dialect;  // The answer to each DialectRule's probe, if it gave one.
};

// An EvidenceCollector questions one set-up, and asks about each point of its dialect only once.
class EvidenceCollector {
 public:
  explicit EvidenceCollector(AskEngine ask) : ask_(std::move(ask)) {}

  void proveTies(const std::string& sql, const ResultSet& answer, const Tolerance& tolerance,
                 Evidence& evidence) const;
  void inspectInnerLimits(const std::string& sql, const Tolerance& tolerance, Evidence& evidence) const;
  void probeDialect(const std::string& sql, Evidence& evidence);

 private:
  std::string answerTo(const std::string& probe) const;

  AskEngine ask_;
  std::map<std::string, std::string> answers_;  // by probe
};

}  // namespace limno
