#include "bench.h"

#include <algorithm>
#include <cmath>

#include "base/atomic_file.h"
#include "base/parallel.h"
#include "base/units.h"
#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "report/verdict.h"
#include "run/runner.h"
#include "search/ingest/dblp_records.h"
#include "search/ingest/import.h"
#include "search/ingest/xml_markup.h"
#include "text/text_stream.h"
#include "text/unpacking.h"

namespace limno {
namespace {

constexpr uint64_t kPapers = 64'000;

std::string times(double ratio) {
  return formatNumber(ratio >= 1000 ? std::round(ratio) : ratio) + "×";
}

size_t afterRecords(std::string_view text, size_t from, uint64_t records) {
  while (records > 0) {
    const std::optional<Markup> markup = nextMarkup(text, from);
    if (!markup) throw InputError("the DBLP file has too few papers");
    from = markup->end;
    if (markup->kind == Markup::Kind::End && isDblpRecord(markup->name)) --records;
  }
  return from;
}

}  // namespace

const std::string& Bench::papersFile() {
  if (!papersFile_.empty()) return papersFile_;
  std::string text;
  TextStream(unpacked(openFile(dblpFile_))).append(text, size_t{200} << 20U);
  papersFile_ = path("papers.xml");
  // Not every record is a new paper.
  for (size_t end = 0, papers = 0; papers < kPapers; papers = importData({.paths = {papersFile_}}).records) {
    end = afterRecords(text, end, kPapers - papers);
    writeFileAtomically(papersFile_, text.substr(0, end) + "\n</dblp>\n");
  }
  return papersFile_;
}

Analysis Bench::run(const std::string& planText) {
  const Workspace workspace(path("workspace"));
  const RunRecord record = runPlan(workspace, parsePlan(planText, path("bench.toml")), {});
  Analysis analysis = analyze({record, History(workspace).samples(record.id)});
  for (const std::string& problem : problemsOf(analysis)) fmt::print(stderr, "{}\n", problem);
  if (!record.error.empty() || parseStatus(record.status) > Status::Timeout)
    throw std::runtime_error("a run ended as " + record.status + " " + record.error);
  return analysis;
}

void Bench::add(const std::string& what, const std::string& figures, const std::string& result,
                const std::string& target, bool met) {
  table_.rows.push_back({what, figures, result, target, met ? "yes" : "NO"});
}

void Bench::addAtLeast(const std::string& what, const std::string& figures, double ratio, double target) {
  add(what, figures, times(ratio), "≥ " + times(target), ratio >= target);
}

void Bench::addAtMost(const std::string& what, const std::string& figures, double ratio, double target) {
  add(what, figures, times(ratio), "≤ " + times(target), ratio <= target);
}

void Bench::note(const std::string& what, const std::string& figures, double ratio) {
  table_.rows.push_back({what, figures, times(ratio), "", ""});
}

std::vector<double> race(const std::vector<Contender>& contenders, int rounds) {
  for (const Contender& contender : contenders) contender();
  std::vector<std::vector<double>> seconds(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (size_t i = 0; i < contenders.size(); ++i) seconds[i].push_back(contenders[i]());
  }
  std::vector<double> medians(contenders.size());
  std::ranges::transform(seconds, medians.begin(), median);
  return medians;
}

Contender withThreads(int threads, Contender contender) {
  return [threads, contender = std::move(contender)] {
    double seconds = 0;
    runWithThreads(threads, [&] { seconds = contender(); });
    return seconds;
  };
}

const SummaryRow& rowOf(const Analysis& run, const std::string& setup, const std::string& step,
                        const std::string& group, const std::string& metric, double scale) {
  for (const SummaryRow& row : run.summary) {
    const SummaryKey& key = row.key;
    if (std::tie(key.setup, key.step, key.group, key.metric) == std::tie(setup, step, group, metric) &&
        key.phase == Phase::Measured && (scale == 0 || key.scale == scale) && row.isUsable()) {
      return row;
    }
  }
  throw std::runtime_error(fmt::format("no sound {} of {} {} {}", metric, setup, step, group));
}

std::string against(double first, double second, const std::string& unit) {
  return formatValue(first, unit) + " against " + formatValue(second, unit);
}

}  // namespace limno
