#include "suites/changes/workload/write_sequence_maker.h"

#include <algorithm>

#include "base/units.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

Write& named(Write& write, const char* step, std::string group = {}, std::optional<int> round = {}) {
  write.step = step;
  write.group = std::move(group);
  write.round = round;
  return write;
}

void addUpdate(SequenceDraft& draft, size_t percent) {
  named(draft.update(percent), kUpdateStep, fmt::format("{}%", percent));
}

void addDelete(SequenceDraft& draft, size_t percent) {
  named(draft.remove(percent), kDeleteStep, fmt::format("{}%", percent));
}

void drawReaders(SequenceDraft& draft, const ScenarioConfig& config) {
  for (int round = 1; round <= config.rounds; ++round)
    named(draft.capture(), kReadersStep, kWriteGroup, round).manner = WriteManner::BesideReaders;
  named(draft.command(WriteKind::Compact), kReadersStep, kCompactTask).manner = WriteManner::BesideReaders;
}

void drawWriters(SequenceDraft& draft, const ScenarioConfig& config) {
  named(draft.contend(config.writers, config.rounds), kWritersStep, kWriteGroup);
}

void drawTimeTravel(SequenceDraft& draft, const ScenarioConfig& config) {
  draft.sequence.use = SequenceUse::TimeTravel;
  for (int round = 1; round <= config.rounds; ++round)
    named(draft.capture(), kTravelStep, kPrepareGroup, round);
}

void drawSchemaChange(SequenceDraft& draft, const ScenarioConfig& /*config*/) {
  named(draft.capture(), kSchemaStep, kPrepareGroup, 1);
  named(draft.command(WriteKind::AddColumn), kSchemaStep, kAddGroup);
  named(draft.capture(), kSchemaStep, kPrepareGroup, 2);
  if (draft.sequence.shape.renamed.empty()) return;
  named(draft.command(WriteKind::RenameColumn), kSchemaStep, kRenameGroup);
  named(draft.capture(), kSchemaStep, kPrepareGroup, 3);
}

// The updates are large, so that there is time to kill them.
void drawKills(SequenceDraft& draft, const ScenarioConfig& /*config*/) {
  constexpr size_t kPercent = 50;
  named(draft.update(kPercent), kKillStep, kWritingGroup).manner = WriteManner::KilledWriting;
  named(draft.update(kPercent), kKillStep, kCommittingGroup).manner = WriteManner::KilledCommitting;
}

}  // namespace

std::vector<WriteSequence> WriteSequenceMaker::bulk() const {
  SequenceDraft start(source_, rows_, settings_, {"bulk"});
  named(start.sequence.writes.front(), kInsertStep);
  std::vector<WriteSequence> sequences;
  for (const size_t percent : settings_.config.updates) {
    SequenceDraft draft = start.branch(fmt::format("update{}", percent));
    addUpdate(draft, percent);
    sequences.push_back(draft.sequence);
  }
  for (const size_t percent : settings_.config.deletes) {
    SequenceDraft draft = start.branch(fmt::format("delete{}", percent));
    addDelete(draft, percent);
    sequences.push_back(draft.sequence);
  }
  return sequences.empty() ? std::vector{start.sequence} : sequences;
}

WriteSequence WriteSequenceMaker::captureOfRows() const {
  const int rounds = settings_.config.capture.rounds;
  SequenceDraft draft(source_, rows_, settings_,
                      {.name = kWholeRows, .heldBack = newKeysIn(rounds), .use = SequenceUse::Ageing});
  addRounds(draft, rounds, kWholeRows);
  return draft.sequence;
}

WriteSequence WriteSequenceMaker::captureOfColumns() const {
  SequenceDraft draft(source_, rows_, settings_, {.name = kFewColumns, .partial = fewColumns()});
  addRounds(draft, settings_.config.capture.rounds, kFewColumns);
  return draft.sequence;
}

std::vector<WriteSequence> WriteSequenceMaker::scenarios() const {
  const ScenarioConfig& config = settings_.config.scenarios;
  std::optional<SequenceDraft> start;
  std::vector<WriteSequence> sequences;
  const auto add = [&](const char* step, void (*draw)(SequenceDraft&, const ScenarioConfig&)) {
    if (!start)
      start.emplace(source_, rows_, settings_, SequenceDraft::Start{"scenarios", newKeysIn(config.rounds)});
    SequenceDraft draft = start->branch(step);
    named(draft.sequence.writes.front(), step, kPrepareGroup, 0);
    draw(draft, config);
    sequences.push_back(draft.sequence);
  };
  if (config.readers > 0) add(kReadersStep, drawReaders);
  if (config.writers > 0) add(kWritersStep, drawWriters);
  if (config.travelsInTime) add(kTravelStep, drawTimeTravel);
  if (config.changesSchema) add(kSchemaStep, drawSchemaChange);
  // This comes last, as it leaves the engine cold.
  if (config.killsWriter) add(kKillStep, drawKills);
  return sequences;
}

WriteSequence WriteSequenceMaker::warmupSequence() const {
  constexpr size_t kPercent = 10;
  const ChangesConfig& config = settings_.config;
  const bool hasRounds = std::ranges::count(config.capture.cases, kWholeRows) > 0;
  SequenceDraft draft(source_, rows_, settings_,
                      {.name = "rehearsal", .use = hasRounds ? SequenceUse::Ageing : SequenceUse::Plain});
  named(draft.sequence.writes.front(), kInsertStep);
  if (!config.updates.empty()) addUpdate(draft, kPercent);
  if (!config.deletes.empty()) addDelete(draft, kPercent);
  if (hasRounds) addRounds(draft, 1, kWholeRows);
  return draft.sequence;
}

WriteSequence WriteSequenceMaker::warmupOfColumns() const {
  SequenceDraft draft(source_, rows_, settings_, {.name = "columns_rehearsal", .partial = fewColumns()});
  addRounds(draft, 1, kFewColumns);
  // If the other sequence has warmed up compaction and look-ups, this one skips them to save time.
  if (settings_.config.capture.cases.size() > 1) {
    draft.sequence.writes.pop_back();
    for (Write& write : draft.sequence.writes) write.lookups.clear();
  }
  return draft.sequence;
}

uint32_t WriteSequenceMaker::newKeysIn(int rounds) const {
  const CaptureConfig& config = settings_.config.capture;
  const uint64_t keys = uint64_t{percentOf(percentOf(rows_, config.changed), config.inserted)} * rounds;
  return static_cast<uint32_t>(std::min<uint64_t>(keys, rows_ / 2));
}

// A compaction follows the rounds.
void WriteSequenceMaker::addRounds(SequenceDraft& draft, int rounds, const char* group) const {
  if (draft.sequence.writes.size() == 1) {
    named(draft.sequence.writes.front(), kCaptureStep, group, 0);
    draft.addReads();
  }
  if (draft.sequence.use == SequenceUse::Ageing) {
    if (!settings_.readColumns.searched.empty())
      named(draft.command(WriteKind::BuildIndex), kBuildStep, kIndexGroup);
    if (!settings_.readColumns.grouped.empty())
      named(draft.command(WriteKind::BuildView), kBuildStep, kViewGroup);
  }
  for (int round = 1; round <= rounds; ++round) {
    named(draft.capture(), kCaptureStep, group, round);
    draft.addReads();
  }
  named(draft.command(WriteKind::Compact), kCompactStep, group);
  draft.addReads();
}

void WriteSequenceMaker::checkSize() const {
  constexpr uint64_t kMostHotChangesARound = 100'000'000;
  const CaptureConfig& config = settings_.config.capture;
  const uint64_t changes =
      uint64_t{percentOf(percentOf(rows_, config.changed), config.hot)} * config.hotChanges;
  if ((!config.cases.empty() || settings_.config.scenarios != ScenarioConfig()) &&
      changes > kMostHotChangesARound)
    throw InputError(
        phrase("the hot keys would change {} times a round, and {} is the most; lower 'hot' or 'hot_changes'",
               formatCount(changes), formatCount(kMostHotChangesARound)));
}

std::vector<std::string> WriteSequenceMaker::fewColumns() const {
  const std::vector<std::string> changeable = changeableColumns(source_.table(), settings_);
  if (changeable.empty())
    throw InputError(
        phrase("the table has no column to update beside its key and partitions; leave \"{}\" out of 'cases'",
               kFewColumns));
  const std::vector<std::string>& named = settings_.config.capture.fewColumns;
  for (const std::string& name : named) {
    if (std::ranges::count(changeable, name) == 0)
      throw InputError(withSuggestion(
          phrase("'few_columns' names '{}', which is no column that an update can change", excerpt(name)),
          name, changeable));
  }
  if (!named.empty()) return named;
  return {changeable.end() - std::min<ptrdiff_t>(2, std::ssize(changeable)), changeable.end()};
}

}  // namespace limno
