#include "suites/changes/workload/sequence_draft.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/paths.h"
#include "search/generate/distributions.h"
#include "search/generate/portable_math.h"
#include "text/strings.h"

namespace limno {

uint32_t percentOf(size_t count, double percent) {
  return static_cast<uint32_t>(shareRoundedUp(count, percent / 100));
}

std::vector<std::string> changeableColumns(const StagedTable& source, const DraftSettings& settings) {
  std::vector<std::string> names = namesOf(source.columns);
  for (const auto* fixed : {&source.key, &settings.fixedColumns}) {
    for (const std::string& name : *fixed) std::erase(names, name);
  }
  return names;
}

SequenceDraft::SequenceDraft(const KeyedRows& source, uint32_t rows, const DraftSettings& settings,
                             Start start)
    : settings_(settings),
      rows_(rows),
      name_(std::move(start.name)),
      expected_(source, rows,
                start.partial.empty() ? changeableColumns(source.table(), settings) : start.partial,
                start.use == SequenceUse::Ageing ? settings.readColumns : ReadColumns()),
      live_(rows - start.heldBack),
      nextNew_(rows - start.heldBack) {
  const StagedTable& table = source.table();
  sequence.use = start.use;
  sequence.shape = {table.columns, table.key, start.partial, source.bytesOfFirst(rows), source.facts()};
  sequence.shape.columns.push_back({kVersionColumn, {ColumnType::Kind::Bigint}});
  sequence.shape.facts.emplace_back();
  const std::vector<std::string> changeable = changeableColumns(table, settings);
  for (const Column& column : table.columns) {
    if (column.nativeType.empty() && std::ranges::count(changeable, column.name) > 0)
      sequence.shape.renamed = column.name;
  }
  std::iota(live_.begin(), live_.end(), 0);
  for (const uint32_t row : live_) {
    settings.job.checkpoint();
    batch_.push_back(expected_.load(row));
  }
  finish(WriteKind::Insert);
  if (!isPartial()) return;
  columns_ = table.key;
  for (const auto* more : std::array<const ColumnNames*, 2>{&settings.fixedColumns, &start.partial})
    columns_.insert(columns_.end(), more->begin(), more->end());
}

SequenceDraft SequenceDraft::branch(std::string name) const {
  SequenceDraft other = *this;
  other.name_ = std::move(name);
  other.random_ = Random(settings_.seed, other.name_);
  return other;
}

Write& SequenceDraft::update(size_t percent) {
  const uint32_t count = percentOf(live_.size(), static_cast<double>(percent));
  random_.shuffleFront(live_, count);
  for (const uint32_t row : std::span(live_).first(count)) upsert(row, anyRow());
  return finish(WriteKind::Update);
}

Write& SequenceDraft::remove(size_t percent) {
  removeSome(percentOf(live_.size(), static_cast<double>(percent)), false);
  return finish(WriteKind::Delete);
}

Write& SequenceDraft::capture() {
  drawHotKeys();
  drawRound(settings_.config.capture, keysARound());
  return finish(isPartial() ? WriteKind::Partial : WriteKind::Capture);
}

Write& SequenceDraft::contend(int writers, int rounds) {
  constexpr double kSharedPercent = 10;
  const size_t shared = std::min<size_t>(live_.size(), percentOf(keysARound(), kSharedPercent));
  const size_t own = std::min<size_t>(keysARound() - shared, (live_.size() - shared) / writers);
  Write write{.kind = WriteKind::Contend, .manner = WriteManner::BesideWriters};
  for (int round = 0; round < rounds; ++round) {
    random_.shuffleFront(live_, shared + own * writers);
    for (int writer = 0; writer < writers; ++writer) {
      for (const std::span<uint32_t> rows :
           {std::span(live_).first(shared), std::span(live_).subspan(shared + own * writer, own)}) {
        for (const uint32_t row : rows) upsert(row, anyRow());
      }
      write.batches.push_back(stageBatch(true));
    }
    // The writers take turns at having the latest change to the shared keys.
    std::rotate(write.batches.end() - writers, write.batches.end() - writers + round % writers,
                write.batches.end());
  }
  write.after = expected_.state();
  sequence.shape.hasSeveralWriters = writers > 1;
  return sequence.writes.emplace_back(std::move(write));
}

Write& SequenceDraft::command(WriteKind kind) {
  if (kind == WriteKind::AddColumn) expected_.addColumn();
  if (kind == WriteKind::RenameColumn) expected_.renameColumn(sequence.shape.renamed);
  return sequence.writes.emplace_back(Write{.kind = kind, .after = expected_.state()});
}

// The keys are drawn anew each time, so that no engine gains by having seen the statement.
void SequenceDraft::addReads() {
  drawHotKeys();
  Write& write = sequence.writes.back();
  const int lookups = settings_.config.capture.lookups;
  for (int i = 0; i < lookups; ++i) {
    const std::vector<uint32_t>& rows = i == 1 ? hot_ : i == 2 ? gone_ : live_;
    const std::vector<uint32_t>& some = rows.empty() ? live_ : rows;
    write.lookups.push_back(expected_.lookupOf(some.empty() ? anyRow() : drawItem(random_, some)));
  }
  // These have draws of their own, so that an index leaves the changes as they are.
  Random searches(settings_.seed, fmt::format("{} searches {}", name_, files_));
  for (int i = 0; i < std::max(1, lookups); ++i) {
    if (auto search = expected_.searchLike(static_cast<uint32_t>(searches.below(rows_))))
      write.searches.push_back(std::move(*search));
  }
  write.rollup = expected_.rollup();
}

void SequenceDraft::drawHotKeys() {
  while (hot_.size() < percentOf(keysARound(), settings_.config.capture.hot) && !live_.empty())
    hot_.push_back(takeAny(live_));
}

uint32_t SequenceDraft::takeAny(std::vector<uint32_t>& rows) {
  std::swap(rows[random_.below(rows.size())], rows.back());
  const uint32_t row = rows.back();
  rows.pop_back();
  return row;
}

void SequenceDraft::upsert(uint32_t row, uint32_t valuesFrom) {
  settings_.job.checkpoint();
  batch_.push_back(expected_.upsert(row, valuesFrom));
}

// With `afterUpdates`, half of the rows are updated first. An engine must not let that bring them back.
size_t SequenceDraft::removeSome(uint32_t count, bool afterUpdates) {
  size_t removed = 0;
  for (; removed < count && !live_.empty(); ++removed) {
    const uint32_t row = gone_.emplace_back(takeAny(live_));
    if (afterUpdates && removed % 2 == 0) upsert(row, anyRow());
    batch_.push_back(expected_.remove(row));
  }
  return removed;
}

// Now and then, a key that was deleted before comes back.
std::vector<uint32_t> SequenceDraft::insertSome(uint32_t count) {
  std::vector<uint32_t> rows;
  while (rows.size() < count && (nextNew_ < rows_ || !gone_.empty())) {
    const bool returns = !gone_.empty() && (nextNew_ == rows_ || drawChance(random_, 0.1));
    rows.push_back(returns ? takeAny(gone_) : nextNew_++);
    upsert(rows.back(), rows.back());
  }
  return rows;
}

void SequenceDraft::drawRound(const CaptureConfig& config, uint32_t keys) {
  std::vector<uint32_t> inserted = insertSome(isPartial() ? 0 : percentOf(keys, config.inserted));
  const size_t taken =
      inserted.size() + hot_.size() + removeSome(isPartial() ? 0 : percentOf(keys, config.deleted), true);
  // One new key is deleted in the same round, before the table has ever held it.
  if (inserted.size() > 1 && config.deleted > 0)
    batch_.push_back(expected_.remove(gone_.emplace_back(takeAny(inserted))));
  const size_t updates = std::min(live_.size(), keys - std::min<size_t>(keys, taken));
  random_.shuffleFront(live_, updates);
  for (const uint32_t row : std::span(live_).first(updates)) upsert(row, anyRow());
  live_.insert(live_.end(), inserted.begin(), inserted.end());
  for (int left = config.hotChanges; left > 0; --left) {
    for (const uint32_t row : hot_) {
      // A hot key is sometimes deleted between its updates, but it always exists at the round's end.
      if (!isPartial() && config.deleted > 0 && left > 1 && expected_.holds(row) &&
          drawChance(random_, 0.05)) {
        batch_.push_back(expected_.remove(row));
      } else {
        upsert(row, anyRow());
      }
    }
  }
}

// Changes are shuffled, so that only their versions tell which is a key's last.
StagedTable SequenceDraft::stageBatch(bool shuffles) {
  if (shuffles) random_.shuffleFront(batch_, batch_.size());
  const std::string path = joinPath(settings_.folder, fmt::format("{}_{}.csv", name_, files_++));
  return expected_.stage(std::exchange(batch_, {}), columns_, path, settings_.job);
}

Write& SequenceDraft::finish(WriteKind kind) {
  return sequence.writes.emplace_back(
      Write{.kind = kind, .batches = {stageBatch(kind != WriteKind::Insert)}, .after = expected_.state()});
}

}  // namespace limno
