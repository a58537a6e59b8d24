#pragma once

#include <cstdint>
#include <optional>

#include "tables/input_file.h"
#include "text/delimited.h"

namespace limno {

// A layout says which of MovieLens's tables a file is, and where its columns stand.
struct MovieLensLayout {
  enum class Table : uint8_t { Movies, Ratings, Tags };

  Table table;
  Dialect dialect;
  uint64_t headerLine;  // 0 for none
  size_t columns;       // in the header
  size_t movie;
  std::optional<size_t> user;
  std::optional<size_t> text;  // a movie's title, or a tag
  std::optional<size_t> genres;
  bool genresAreFlags = false;  // a column of 0 or 1 for each

  std::string genresOf(const std::vector<std::string_view>& fields) const;
};

// Returns nothing for any other file, including the links and the tag genome of a download.
std::optional<MovieLensLayout> findMovieLensLayout(const InputFile& file);

// Returns whether the file is named like one of the other files of a MovieLens download.
bool comesWithMovieLens(const InputFile& file);

}  // namespace limno
