#include "ingest/movielens_layout.h"

#include <algorithm>

#include "text/delimited.h"
#include "text/strings.h"

namespace limno {
namespace {

// A title and remarks may stand above the header.
constexpr int kRowsSearched = 10;

// Whatever the case: "movieId", "Movie ID" and "movie_id" are one name.
std::optional<size_t> findColumn(const std::vector<std::string_view>& header, std::string_view wanted) {
  for (size_t column = 0; column < header.size(); ++column) {
    std::string name = asciiLowered(header[column]);
    std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    if (name == wanted) return column;
  }
  return std::nullopt;
}

std::optional<MovieLensLayout> layoutOfHeader(const RowReader& rows, char separator) {
  using enum MovieLensLayout::Table;
  const auto column = [&](std::string_view name) { return findColumn(rows.fields(), name); };
  const std::optional<size_t> movie = column("movieid");
  if (!movie) return std::nullopt;
  MovieLensLayout layout{Movies, separator,       rows.linesBefore() + 1, rows.fields().size(),
                         *movie, column("userid")};
  if (!layout.user) {
    layout.text = column("title");
    layout.genres = column("genres");
    return layout.text ? std::optional(layout) : std::nullopt;
  }
  layout.table = column("rating") ? Ratings : Tags;
  if (layout.table == Tags) layout.text = column("tag");
  return layout.table == Ratings || layout.text ? std::optional(layout) : std::nullopt;
}

}  // namespace

std::optional<MovieLensLayout> findMovieLensLayout(const InputFile& file) {
  for (const char separator : {',', ';', '\t', '|'}) {
    RowReader rows(file.head, separator);
    for (int row = 0; row < kRowsSearched && rows.next(); ++row) {
      if (auto layout = layoutOfHeader(rows, separator)) return layout;
    }
  }
  return std::nullopt;
}

}  // namespace limno
