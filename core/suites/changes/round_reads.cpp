#include "suites/changes/round_reads.h"

#include "harness/plan/setup_options.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {

std::optional<Sample> RoundReads::measure(const Write& write, const Sample& blank) {
  measureFiltered(write.lookups, withFigure(blank, kLookupTime, {}));
  measureFiltered(write.searches, withFigure(blank, kSearchTime, {}));
  if (write.rollup) measureRollup(write, *write.rollup, blank);
  if (!write.answers.empty()) measureQueries(write, blank);
  return lost_;
}

void RoundReads::measureFiltered(const std::vector<ExpectedRead>& reads, const Sample& blank) {
  Sample numbered = blank;
  for (const ExpectedRead& one : reads) {
    ++numbered.queryNumber;
    numbered.query = joined(one.read.values, ", ");
    measureOne(numbered, [&](Sample& sample) {
      const ReadResult found = table_.host().call<&timeRead>(table_.oneQuery(), {one.read});
      sample.value = found.seconds;
      sample.take({found.state == one.expected ? Status::Ok : Status::Wrong, kByChecksum});
      if (found.state.rows != one.expected.rows) {
        sample.detail = phrase("{} rows were found, not {}", found.state.rows, one.expected.rows);
      } else if (found.state != one.expected) {
        sample.detail = phrase("the rows that were found lack their last values");
      }
    });
  }
}

void RoundReads::measureRollup(const Write& write, const ExpectedRead& rollup, const Sample& blank) {
  if (takesBatch(write.kind)) rollups_.push_back(rollup.expected);
  if (takesBatch(write.kind) && roundsSinceView_) ++*roundsSinceView_;
  const int mostBehind = roundsSinceView_.value_or(0) % countOf(table_.setup(), "refresh_every", 1);
  // A warm-up has drawn no rollup of the state that its view was built on.
  if (mostBehind >= std::ssize(rollups_)) return;
  ptrdiff_t behind = 0;
  Sample numbered = withFigure(blank, kRollupTime, {});
  numbered.queryNumber = 1;
  const std::optional<Sample> sample = measureOne(numbered, [&](Sample& measured) {
    const ReadResult found = table_.host().call<&timeRead>(table_.oneQuery(), {rollup.read});
    measured.value = found.seconds;
    behind = std::find(rollups_.rbegin(), rollups_.rend(), found.state) - rollups_.rbegin();
    measured.take({behind <= mostBehind ? Status::Ok : Status::Wrong, kByChecksum});
    if (behind == std::ssize(rollups_)) {
      measured.detail = phrase("its groups are not those of any round");
    } else if (behind > mostBehind) {
      measured.detail = phrase("it is {} rounds behind, though it was refreshed since", behind);
    }
  });
  if (!sample || sample->status != Status::Ok || !roundsSinceView_) return;
  table_.recordChecked(blank, kStaleness, static_cast<double>(behind));
}

void RoundReads::measureQueries(const Write& write, const Sample& blank) {
  Sample numbered = withFigure(blank, kUserQueryTime, {});
  double seconds = 0;
  size_t answered = 0;
  for (const NamedQuery& query : queries_) {
    const std::string& expected = write.answers.at(numbered.queryNumber++);
    numbered.query = query.name;
    const std::optional<Sample> sample = measureOne(numbered, [&](Sample& measured) {
      Timed<Judgement> timed = table_.host().call<&timeUserQuery>(table_.oneQuery(), {query.sql, expected});
      measured.value = timed.seconds;
      measured.take(timed.result);
    });
    if (!sample || sample->status != Status::Ok) continue;
    seconds += sample->value.value_or(0);
    ++answered;
  }
  if (answered == queries_.size()) table_.record(withFigure(blank, kUserQueriesTime, seconds));
}

std::optional<Sample> RoundReads::measureOne(const Sample& blank, const std::function<void(Sample&)>& work) {
  if (lost_) return {};
  Sample sample = table_.measureRead(blank, work);
  if (!table_.host().isRunning()) lost_ = sample;
  return sample;
}

}  // namespace limno
