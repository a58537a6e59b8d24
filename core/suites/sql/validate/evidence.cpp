#include "suites/sql/validate/evidence.h"

#include "tables/answers/lawful_differences.h"

namespace limno {

void EvidenceCollector::proveTies(const std::string& sql, const ResultSet& answer, const Tolerance& tolerance,
                                  Evidence& evidence) const {
  try {
    evidence.proof.emplace(sql, answer, ask_, tolerance);
  } catch (const NoEvidence& reason) {
    evidence.whyNoProof = reason.what();
  }
}

void EvidenceCollector::inspectInnerLimits(const std::string& sql, const Tolerance& tolerance,
                                           Evidence& evidence) const {
  for (const std::string& subquery : limitedSubqueries(sql)) {
    try {
      if (!TieProof(subquery, ask_(subquery), ask_, tolerance).cutsThroughTie(tolerance)) continue;
      evidence.innerLimits = Evidence::InnerLimits::CutATie;
      return;
    } catch (const NoEvidence&) {
      // A subquery that refers to the outer query's rows can't run alone.
      evidence.innerLimits = Evidence::InnerLimits::Unknown;
    }
  }
}

void EvidenceCollector::probeDialect(const std::string& sql, Evidence& evidence) {
  for (const DialectRule& rule : dialectRulesFor(sql)) {
    if (!answers_.contains(rule.probe)) answers_[rule.probe] = answerTo(rule.probe);
    if (!answers_.at(rule.probe).empty()) evidence.dialect[rule.probe] = answers_.at(rule.probe);
  }
}

// Returns "yes" or "no". An error or any other answer proves nothing, so it gives an empty text.
std::string EvidenceCollector::answerTo(const std::string& probe) const {
  try {
    const ResultSet result = ask_(probe);
    const std::string answer =
        result.rows.size() == 1 && result.columns.size() == 1 ? result.rows[0][0].text : "";
    return answer == "yes" || answer == "no" ? answer : "";
  } catch (const NoEvidence&) {
    return {};
  }
}

}  // namespace limno
