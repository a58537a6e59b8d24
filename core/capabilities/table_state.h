#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "tables/answers/result_set.h"
#include "tables/columns.h"

namespace limno {

// A sample's `checkedBy` has this value if the table was checked by its row count and checksum.
constexpr const char* kByChecksum = "count and checksum";

// An engine can compute this summary of a table's contents in one scan. docs/change-sql.md defines it.
struct TableState {
  uint64_t rows = 0;
  uint64_t checksum = 0;

  bool operator==(const TableState&) const = default;
};

// Hashing would take most of a scan's time, and hide how the table has aged. So timed reads use the quick
// checksum, in which a text, a decimal or a double counts only by which side of a fixed value it is on.
enum class Checksum : uint8_t { Quick, Full };

// A row's checksum is the square of a weighted sum of terms, modulo this prime. The square catches values
// that were swapped between rows. ChangeDialect writes the same sum in SQL.
constexpr int64_t kChecksumPrime = 2'147'483'647;
// A value's term is its number plus this, so that it differs from NULL, whose term is 0.
constexpr int64_t kNotNullTerm = 1'000'003;
// So many texts are joined for one MD5, as PostgreSQL's functions take at most 100 arguments.
constexpr size_t kTextsToAHash = 40;

enum class ChecksumTerm : uint8_t { Quick, Double, Texts };
// `place` counts columns or, for texts, hashes. A weight is below 2^20, so that the sum fits in 63 bits.
int64_t checksumWeight(ChecksumTerm term, size_t place);

// Returns the state of rows that an engine has sent, with the quick checksum. No column may stay in Parquet.
TableState quickStateOf(std::span<const Column> columns, const ResultSet& result);
// Each value must be in its plain text form, or be nothing for NULL.
uint64_t rowChecksum(std::span<const Column> columns, std::span<const std::optional<std::string>> values,
                     Checksum checksum);

}  // namespace limno
