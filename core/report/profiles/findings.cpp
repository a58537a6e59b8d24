#include "report/profiles/findings.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/phrase.h"
#include "base/units.h"
#include "text/strings.h"

namespace limno {
namespace {

using Operators = std::span<const Operator>;

struct Findings {
  std::vector<std::string> sentences;
  std::vector<std::string> suggestions;
  const Operator* firstBlamed = nullptr;

  void say(std::string sentence) {
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(std::move(sentence));
  }
  void blame(const Operator& scan) {
    if (firstBlamed == nullptr && !scan.table.empty() &&
        (scan.kind != Operator::Kind::Lookup || scan.rowsRead))
      firstBlamed = &scan;
    if (!scan.layout.empty() && std::ranges::count(suggestions, scan.layout) == 0)
      suggestions.push_back(scan.layout);
  }
};

// Below these sizes, nothing is worth a user's attention.
constexpr double kManyRows = 10'000;
constexpr double kManyExecutions = 10;
constexpr double kManyShuffledBytes = 10e6;
constexpr double kRowsReadForOneKept = 20;
constexpr double kBadEstimateRatio = 100;
constexpr size_t kMostScansNamed = 3;

// Returns the operator at that place with all below it.
Operators subtreeAt(Operators all, size_t place) {
  size_t end = place + 1;
  while (end < all.size() && all[end].depth > all[place].depth) ++end;
  return all.subspan(place, end - place);
}

// A share means something only if the engine has timed every operator.
std::optional<double> shareOfTime(Operators part, Operators all) {
  const auto sum = [](Operators operators) {
    double seconds = 0;
    for (const Operator& node : operators) seconds += node.seconds.value_or(0);
    return seconds;
  };
  const bool areAllTimed = std::ranges::all_of(
      all, [](const Operator& node) { return node.seconds || node.kind == Operator::Kind::Subquery; });
  return areAllTimed && sum(all) > 0 ? std::optional(sum(part) / sum(all)) : std::nullopt;
}

// It rounds down, so that "100%" is never said of less.
std::string percentOf(double share) {
  return formatNumber(std::floor(share * 100));
}

const Operator* repeatedScanIn(Operators subquery) {
  for (size_t place = 1; place < subquery.size(); ++place) {
    const Operator& node = subquery[place];
    if (node.kind == Operator::Kind::Cache) place += subtreeAt(subquery, place).size() - 1;
    if (node.kind == Operator::Kind::Scan && node.executions >= subquery[0].executions) return &node;
  }
  return nullptr;
}

void addSubqueries(Operators all, Findings& findings) {
  for (size_t place = 0; place < all.size(); ++place) {
    if (all[place].kind != Operator::Kind::Subquery) continue;
    const Operators subquery = subtreeAt(all, place);
    const Operator* scan = repeatedScanIn(subquery);
    const std::optional<double> executions = all[place].executions;
    const std::optional<double> share = shareOfTime(subquery, all);
    const bool isCostly = executions
                              ? *executions >= kManyExecutions && (share ? *share >= 0.25 : scan != nullptr)
                              : scan != nullptr;
    if (!isCostly) continue;
    if (scan != nullptr) findings.blame(*scan);
    if (!executions) {
      findings.say(
          phrase("Has a subquery that runs for each row, and scans {} without a useful index.", scan->table));
      continue;
    }
    const std::string runs = share ? phrase("Runs a subquery {} times, which takes {}% of its time.",
                                            formatNumber(*executions), percentOf(*share))
                                   : phrase("Runs a subquery {} times.", formatNumber(*executions));
    findings.say(scan == nullptr
                     ? runs
                     : runs + " " + phrase("Each run scans {} without a useful index.", scan->table));
  }
}

// Some engines filter in the scan, and others right above it.
std::optional<double> rowsKeptAt(Operators all, size_t scan) {
  const bool isFiltered =
      scan > 0 && all[scan - 1].kind == Operator::Kind::Filter && all[scan - 1].depth + 1 == all[scan].depth;
  return all[isFiltered ? scan - 1 : scan].rows;
}

void addScans(Operators all, Findings& findings) {
  std::vector<std::tuple<double, std::string, size_t>> wasteful;
  for (size_t place = 0; place < all.size(); ++place) {
    const Operator& node = all[place];
    const double read = node.rowsRead.value_or(0);
    const std::optional<double> kept = rowsKeptAt(all, place);
    if (read < kManyRows || !kept || *kept * kRowsReadForOneKept > read) continue;
    std::string sentence =
        phrase("Reads {} rows of {} to keep {}.", formatNumber(read), node.table, formatNumber(*kept));
    if (const double files = node.filesRead.value_or(0); files > 1 && node.filesSkipped == 0)
      sentence += " " + phrase("It skips none of the {} files.", formatNumber(files));
    wasteful.emplace_back(read, std::move(sentence), place);
  }
  std::ranges::sort(wasteful, std::greater<>());
  wasteful.resize(std::min(wasteful.size(), kMostScansNamed));
  for (auto& [rows, sentence, place] : wasteful) {
    findings.say(std::move(sentence));
    findings.blame(all[place]);
  }
}

// An error grows on its way up, so the operator to name is the worst of those with no such error below them.
void addEstimate(Operators all, Findings& findings) {
  const auto errorOf = [](const Operator& node) {
    const double rows = node.rows.value_or(0);
    const double ratio = node.estimatedRows ? rows / std::max(*node.estimatedRows, 1.0) : 0;
    return rows >= kManyRows && ratio >= kBadEstimateRatio ? ratio : 0;
  };
  const Operator* worst = nullptr;
  for (size_t place = 0; place < all.size(); ++place) {
    if (errorOf(all[place]) > (worst == nullptr ? 0 : errorOf(*worst)) &&
        std::ranges::none_of(subtreeAt(all, place).subspan(1),
                             [&](const Operator& node) { return errorOf(node) > 0; }))
      worst = &all[place];
  }
  if (worst == nullptr) return;
  findings.say(phrase("Gets {} rows from {}, but expected {}.", formatNumber(worst->rows.value_or(0)),
                      operatorTitle(*worst), formatNumber(std::round(worst->estimatedRows.value_or(0)))));
}

void addTotals(const Profile& profile, Findings& findings) {
  if (const double steps = sumOf(profile, &Operator::fullScanSteps).value_or(0); steps >= kManyRows) {
    findings.say(phrase("Steps through {} rows in full scans.", formatNumber(steps)));
    for (const Operator& node : profile.operators) findings.blame(node);
  }
  if (const double bytes = sumOf(profile, &Operator::spilledBytes).value_or(0); bytes > 0)
    findings.say(phrase("Spills {} to disk.", formatBytes(bytes)));
  if (const double bytes = sumOf(profile, &Operator::shuffledBytes).value_or(0); bytes >= kManyShuffledBytes)
    findings.say(phrase("Shuffles {} between its stages.", formatBytes(bytes)));
}

void addSingleOperators(Operators all, Findings& findings) {
  for (const Operator& node : all) {
    if (node.kind == Operator::Kind::TemporaryIndex) {
      findings.say(phrase("Builds a temporary index on {} each time.", node.table));
      findings.blame(node);
    }
    if (const double skipped = node.filesSkipped.value_or(0); skipped > 0 && node.filesRead)
      findings.say(phrase("Skips {} of the {} files of {}.", formatNumber(skipped),
                          formatNumber(skipped + *node.filesRead), node.table));
  }
  if (all.size() < 2) return;
  const auto slowest = std::ranges::max_element(all, {}, &Operator::seconds);
  if (const double share = shareOfTime({slowest, 1}, all).value_or(0); share >= 0.5)
    findings.say(phrase("Spends {}% of its time in {}.", percentOf(share), operatorTitle(*slowest)));
}

Findings examine(const Profile& profile) {
  Findings findings;
  if (!profile.hasRun) findings.say(phrase("Takes too long to be profiled, so only its plan is known."));
  addSubqueries(profile.operators, findings);
  addScans(profile.operators, findings);
  addTotals(profile, findings);
  addEstimate(profile.operators, findings);
  addSingleOperators(profile.operators, findings);
  return findings;
}

}  // namespace

std::vector<std::string> findingsOf(const Profile& profile) {
  auto [sentences, suggestions, blamed] = examine(profile);
  for (const std::string& lines : suggestions) {
    const std::vector<std::string_view> each = splitAt(lines, '\n');
    sentences.push_back(phrase("Try in its set-up: {}", joined({each.begin(), each.end()}, phrase(" and "))));
  }
  return sentences;
}

std::vector<std::string> suggestionsOf(const Profile& profile) {
  return examine(profile).suggestions;
}

std::vector<std::string> causesOf(const Profile& profile) {
  return examine(profile).sentences;
}

const Operator* costliestOperator(const Profile& profile) {
  // SQLite times only the whole query.
  if (std::ranges::count_if(profile.operators, [](const Operator& node) { return node.seconds > 0; }) > 1)
    return &*std::ranges::max_element(profile.operators, {}, &Operator::seconds);
  return examine(profile).firstBlamed;
}

std::string operatorTitle(const Operator& node) {
  return node.table.empty() ? node.name : phrase("{} on {}", node.name, node.table);
}

std::optional<double> sumOf(const Profile& profile, std::optional<double> Operator::* figure) {
  std::optional<double> sum;
  for (const Operator& node : profile.operators) {
    if (const std::optional<double>& part = node.*figure) sum = sum.value_or(0) + *part;
  }
  return sum;
}

}  // namespace limno
