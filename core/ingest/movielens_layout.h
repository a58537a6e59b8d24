#pragma once

#include <cstdint>
#include <optional>

#include "ingest/format.h"

namespace limno {

// Which of MovieLens's tables a file is, and where its columns stand.
struct MovieLensLayout {
  enum class Table : uint8_t { Movies, Ratings, Tags };

  Table table;
  char separator;
  uint64_t headerLine;
  size_t columns;  // in the header
  size_t movie;
  std::optional<size_t> user;
  std::optional<size_t> text;  // a movie's title, or a tag
  std::optional<size_t> genres;
};

// Nothing for any other file, also the links and tag genome of a download.
std::optional<MovieLensLayout> findMovieLensLayout(const InputFile& file);

}  // namespace limno
