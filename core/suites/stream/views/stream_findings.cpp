#include "suites/stream/views/stream_findings.h"

#include <algorithm>
#include <functional>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/trial_statistics.h"
#include "report/ranking.h"
#include "suites/stream/metrics.h"
#include "suites/stream/views/recovery_views.h"

namespace limno {
namespace {

std::string streamSentence(const StreamFigures& figures, const StreamName& stream) {
  const std::string rate = formatNumber(stream.rate);
  if (figures.keptUp(stream) == true && figures.total(stream, kSteadyDelay) != nullptr)
    return phrase("{} keeps up with {} events a second: between failures, a row can be read after {}.",
                  stream.setup, rate, figures.text(stream, kSteadyDelay));
  if (figures.keptUp(stream) == true)
    return phrase("{} keeps up with {} events a second: a row can be read after {} (p99: {}).", stream.setup,
                  rate, figures.text(stream, "time"),
                  figures.text(stream, figures.total(stream, "p99") == nullptr ? "max" : "p99"));
  const SummaryRow* row = figures.total(stream, kSustained);
  if (figures.fact(row, kSenderBehind) > 0 && figures.hasSourceDatabase())
    return phrase("Backpressure: {} falls behind at {} events a second, but so does the source database.",
                  stream.setup, rate);
  if (figures.fact(row, kSenderBehind) > 0)
    return phrase(
        "Backpressure: {} falls behind at {} events a second, but so does the sender or the broker.",
        stream.setup, rate);
  if (figures.fact(row, kEventsBehind) > 0)
    return phrase(
        "Backpressure: {} falls behind at {} events a second, with a backlog of up to {} events and delays "
        "of up to {}.",
        stream.setup, rate, figures.text(stream, kBacklog), figures.text(stream, "max"));
  return phrase("Backpressure: {} takes in {} events a second, but its queries pile up.", stream.setup, rate);
}

std::string foundSentence(const StreamFigures& figures, const FoundRate& found) {
  const auto& [row, held, missed] = found;
  if (held.rate == 0)
    return phrase("{} sustains no rate that was tried, down to {} events a second.", held.setup,
                  formatNumber(missed.rate));
  if (figures.fact(row, kSenderBehind) > 0 && figures.hasSourceDatabase())
    return phrase("{} sustains at least {} events a second; above that, the source database sets the limit.",
                  held.setup, formatNumber(held.rate));
  if (missed.rate == 0 || figures.fact(row, kSenderBehind) > 0)
    return phrase(
        "{} sustains at least {} events a second; above that, the sender or the broker sets the limit.",
        held.setup, formatNumber(held.rate));
  return phrase("{} sustains {} events a second, but not {}.", held.setup, formatNumber(held.rate),
                formatNumber(missed.rate));
}

// Reports, for each set-up, the highest rate at which it keeps up and the lowest at which it doesn't.
std::vector<std::string> rateSentences(const Analysis& run) {
  const StreamFigures figures(run);
  std::vector<std::string> sentences;
  for (const FoundRate& found : figures.foundRates()) {
    if (found.row->isUsable()) sentences.push_back(foundSentence(figures, found));
  }
  if (!sentences.empty()) return sentences;
  std::map<std::pair<std::string, bool>, StreamName> telling;
  for (const StreamName& stream : figures.measured()) {
    const std::optional<bool> keptUp = figures.keptUp(stream);
    if (keptUp == true) telling[{stream.setup, false}] = stream;
    if (keptUp == false) telling.try_emplace({stream.setup, true}, stream);
  }
  for (const auto& [key, stream] : telling) {
    sentences.push_back(streamSentence(figures, stream));
    std::ranges::move(recoverySentences(figures, stream), std::back_inserter(sentences));
  }
  return sentences;
}

}  // namespace

std::string streamTrust(const Analysis& run) {
  const auto streams = std::ranges::count_if(run.samples, [](const Sample& sample) {
    return sample.metric == kSustained && sample.phase == Phase::Measured;
  });
  if (streams == 0) return phrase("No stream was measured.");
  std::string tables = phrase("After every stream the table had the right count and checksum ({} measured).",
                              formatCount(streams));
  double answers = 0;
  double checked = 0;
  for (const Sample& sample : run.samples) {
    if (sample.step != kStreamQueryStep || sample.metric != "time" || sample.x ||
        sample.phase != Phase::Measured)
      continue;
    answers += sample.fact(kAnswersFact).value_or(0);
    checked += sample.fact(kCheckedFact).value_or(0);
  }
  if (checked == 0) return tables;
  return phrase("{} Of {} answers in mid-stream, {} were checked and right.", tables, formatNumber(answers),
                formatNumber(checked));
}

std::vector<std::string> streamFindings(const Analysis& run) {
  std::vector<std::string> sentences = rateSentences(run);
  const auto hasTrials = [](const Sample& sample) { return sample.trial >= static_cast<int>(kFewestTrials); };
  if (!sentences.empty() && setupsOf(run).size() > 1 && std::ranges::none_of(run.samples, hasTrials))
    sentences.push_back(
        phrase("With fewer than three trials, these figures have no interval and don't rank the set-ups."));
  return sentences;
}

}  // namespace limno
