#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tables/input_file.h"
#include "text/delimited.h"

namespace limno {

struct TableLayout {
  Dialect dialect;
  std::vector<std::string> columns;  // no two alike
  uint64_t firstLine = 1;            // of the rows; a title and the header stand above
  uint64_t titleLine = 0;            // the first above the header that has text; 0 if none
  bool guessedNoHeader = false;
  bool guessedHeader = false;  // with no number below it to tell it from data
};

// Whether the start of the file is rows with the same number of fields, rather than prose.
bool looksLikeTable(const InputFile& file);

// `header` says whether the first row names the columns; with nothing, that is guessed.
TableLayout findTableLayout(const InputFile& file, std::optional<bool> header);

// A name that is empty or came before gets its column's number.
std::vector<std::string> distinctColumnNames(std::vector<std::string> names);
// Empty for the marks that dumps write for a missing value.
std::string_view cellText(std::string_view field);

}  // namespace limno
