#include "suites/changes/workload/generated_rows.h"

#include <fmt/format.h>

#include <array>

#include "search/generate/words.h"
#include "search/generate/writers.h"

namespace limno {
namespace {

using Kind = ColumnType::Kind;

struct Field {
  const char* name;
  Kind kind;
  std::string (*drawJson)(Random& random);
};

std::string drawTime(Random& random) {
  const uint64_t second = random.below(uint64_t{12} * 28 * 86'400);
  const uint64_t day = second / 86'400;
  return fmt::format(R"("2026-{:02}-{:02}T{:02}:{:02}:{:02}Z")", day / 28 + 1, day % 28 + 1,
                     second / 3600 % 24, second / 60 % 60, second % 60);
}

std::string drawNote(Random& random) {
  if (drawChance(random, 0.2)) return "null";
  std::string note;
  for (uint64_t words = 2 + random.below(6); words > 0; --words)
    note += madeUpWord(WordUse::Text, drawEarly(random, 20'000)) + (words > 1 ? " " : "");
  return '"' + note + '"';
}

// A wide table repeats these fields several times.
constexpr std::array kFields{
    Field{"name", Kind::Varchar,
          [](Random& random) { return '"' + madeUpWord(WordUse::Person, random.below(1'000'000)) + '"'; }},
    Field{"created", Kind::Timestamp, drawTime},
    Field{"note", Kind::Varchar, drawNote},
    Field{"account", Kind::Bigint, [](Random& random) { return std::to_string(random.below(10'000'000)); }},
    Field{"paid", Kind::Boolean,
          [](Random& random) { return std::string(drawChance(random, 0.8) ? "true" : "false"); }},
    Field{"status", Kind::Varchar,
          [](Random& random) { return '"' + madeUpWord(WordUse::Text, drawEarly(random, 6)) + '"'; }},
    Field{"quantity", Kind::Bigint, [](Random& random) { return std::to_string(1 + drawEarly(random, 50)); }},
    Field{"price", Kind::Double, [](Random& random) {
            return fmt::format("{}", static_cast<double>(random.below(100'000)) / 100);
          }}};

}  // namespace

TableSource generateRows(uint64_t rows, int columns, uint64_t seed, const std::string& path, const Job& job) {
  constexpr std::array kRegions{"north", "east", "south", "west"};
  TableSource table{"rows", {path}, {{"id", {Kind::Bigint}}, {kRegionColumn, {Kind::Varchar}}}, {"id"}};
  const size_t first = table.columns.size();
  for (size_t i = 0; std::ssize(table.columns) < columns; ++i) {
    const Field& field = kFields.at(i % kFields.size());
    const size_t turn = i / kFields.size();
    table.columns.push_back(
        {turn == 0 ? field.name : fmt::format("{}_{}", field.name, turn + 1), {field.kind}});
  }
  Random random(seed, "rows");
  uint64_t id = 0;
  const auto appendRow = [&](std::string& line) {
    line += fmt::format(R"({{"id":{},"{}":"{}")", ++id, kRegionColumn, drawItem(random, kRegions));
    for (size_t i = first; i < table.columns.size(); ++i)
      line += fmt::format(R"(,"{}":{})", table.columns[i].name,
                          kFields.at((i - first) % kFields.size()).drawJson(random));
    line += "}\n";
  };
  writeRecords({.appendNext = appendRow}, rows, path, job);
  return table;
}

}  // namespace limno
