// This generator writes movies, ratings and tags in the form of a MovieLens download.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/atomic_file.h"
#include "base/paths.h"
#include "search/generate/distributions.h"
#include "search/generate/generators.h"
#include "search/generate/portable_math.h"
#include "search/generate/word_lists.h"
#include "search/generate/words.h"
#include "search/generate/writers.h"

namespace limno {
namespace {

constexpr size_t kFewestRatings = 20;
constexpr size_t kMostExtraRatings = 2700;

constexpr std::string_view kGenres[] = {"Drama",     "Comedy",    "Thriller", "Action",      "Romance",
                                        "Adventure", "Crime",     "Sci-Fi",   "Horror",      "Fantasy",
                                        "Children",  "Animation", "Mystery",  "Documentary", "War",
                                        "Musical",   "Western",   "IMAX",     "Film-Noir"};

// Returns how many movies a user can choose from after this many ratings: 27,000 after 20 million.
size_t catalogSizeAfter(uint64_t ratings) {
  return static_cast<size_t>(1055 * portablePow(static_cast<double>(ratings + 2000), 0.193));
}

// The Zipf-Mandelbrot law has a flat top, which fits because no movie has more ratings than there are users.
double popularityWeight(double movie) {
  return portablePow(movie + 600, -2.2);
}

// The number of a user's ratings beyond kFewestRatings is log-normal.
double extraRatingsWeight(double count) {
  const double deviations = portableLog(count / 52) / 1.55;
  return portableExp(-deviations * deviations / 2) / count;
}

class Catalog {
 public:
  explicit Catalog(uint64_t seed) : seed_(seed) {}

  std::string row(size_t movie) const {
    Random random = streamFor(seed_, "catalog", movie);
    const std::string title = drawTitle(random);
    const std::string_view quote = title.find(',') == std::string::npos ? "" : "\"";
    return fmt::format("{},{}{}{},{}\n", movie, quote, title, quote, drawGenres(random));
  }

 private:
  std::string drawTitle(Random& random) const {
    std::string title = capitalized(vocabulary_.draw(random));
    for (size_t more = moreWords_.draw(random); more > 0; --more) {
      title.append(" ").append(capitalized(vocabulary_.draw(random)));
    }
    if (drawChance(random, 0.18)) title += ", The";
    return fmt::format("{} ({})", title, 2018 - std::min<uint64_t>(drawGeometric(random, 20), 110));
  }

  static std::string drawGenres(Random& random) {
    if (drawChance(random, 0.004)) return "(no genres listed)";
    std::vector<std::string_view> genres(1 + random.below(4));
    for (std::string_view& genre : genres) genre = kGenres[drawEarly(random, std::size(kGenres))];
    std::ranges::sort(genres);
    genres.erase(std::unique(genres.begin(), genres.end()), genres.end());
    std::string text;
    for (const std::string_view genre : genres) text.append(text.empty() ? "" : "|").append(genre);
    return text;
  }

  uint64_t seed_;
  Vocabulary vocabulary_{kFilmWords};
  Weighted moreWords_{{24, 33, 21, 11, 6, 3, 2}};
};

// RatingWriter writes one user after another. A user's draws depend on the earlier ratings, never on the
// scale.
class RatingWriter {
 public:
  explicit RatingWriter(uint64_t seed) : random_(seed, "ratings") {}

  uint64_t ratingsWritten() const { return written_; }
  size_t catalogSize() const { return catalogSize_; }

  // The scale cuts off the last user's ratings but not the tags, because an import of a larger output that is
  // limited to this scale also sees all those tags.
  void writeUser(AtomicFile& ratings, AtomicFile& tags, uint64_t scale, const Job& job) {
    constexpr uint64_t kFirstTime = 946'684'800;  // the start of 2000
    constexpr uint64_t kTimeSpan = 600'000'000;
    ++user_;
    catalogSize_ = catalogSizeAfter(written_);
    uint64_t time = kFirstTime + random_.below(kTimeSpan);
    const double tagShare = drawChance(random_, 0.1) ? 0.35 : 0;
    for (const size_t movie : drawMovies()) {
      time += random_.below(120);
      const size_t halfStars = halfStars_.draw(random_);
      if (written_ < scale) {
        reportGenerated(job, written_++, scale);
        ratings.write(fmt::format("{},{},{}.{},{}\n", user_, movie, halfStars / 2, halfStars % 2 * 5, time));
      }
      if (drawChance(random_, tagShare)) {
        tags.write(fmt::format("{},{},{},{}\n", user_, movie, tagWords_.draw(random_), time));
      }
    }
  }

 private:
  std::vector<size_t> drawMovies() {
    std::vector<size_t> movies(kFewestRatings - 1 + extraRatings_.draw(random_));
    for (size_t& movie : movies) {
      movie = drawMovie();
      lastRater_[movie] = user_;
    }
    std::ranges::sort(movies);
    return movies;
  }

  // As in MovieLens, nearly every listed movie has a rating: now and then a user takes one that has none yet.
  size_t drawMovie() {
    constexpr double kDiscoveryShare = 0.05;
    if (drawChance(random_, kDiscoveryShare)) {
      while (firstUnrated_ <= catalogSize_ && lastRater_[firstUnrated_] != 0) ++firstUnrated_;
      if (firstUnrated_ <= catalogSize_) return firstUnrated_;
    }
    while (true) {
      const size_t movie = popularity_.drawBelow(random_, catalogSize_ + 1);
      if (lastRater_[movie] != user_) return movie;
    }
  }

  Random random_;
  Weighted popularity_ = Weighted::oneTo(catalogSizeAfter(kLargestGeneratedScale), popularityWeight);
  Weighted extraRatings_ = Weighted::oneTo(kMostExtraRatings, extraRatingsWeight);
  Weighted halfStars_{{0, 1, 3, 2, 7, 6, 20, 13, 27, 8, 13}};
  Vocabulary tagWords_{kTagWords};
  std::vector<uint64_t> lastRater_ = std::vector<uint64_t>(popularity_.size());  // by movie; 0 for none
  uint64_t user_ = 0;
  uint64_t written_ = 0;
  size_t catalogSize_ = 0;
  size_t firstUnrated_ = 1;
};

void writeTables(uint64_t scale, uint64_t seed, const std::string& folder, const Job& job) {
  const std::vector<std::string> paths = movieFilesIn(folder);
  AtomicFile movies(paths[0]);
  AtomicFile ratings(paths[1]);
  AtomicFile tags(paths[2]);
  movies.write("movieId,title,genres\n");
  ratings.write("userId,movieId,rating,timestamp\n");
  tags.write("userId,movieId,tag,timestamp\n");

  RatingWriter audience(seed);
  while (audience.ratingsWritten() < scale) audience.writeUser(ratings, tags, scale, job);
  const Catalog catalog(seed);
  for (size_t movie = 1; movie <= audience.catalogSize(); ++movie) movies.write(catalog.row(movie));

  job.checkpoint();
  AtomicFile::commitAll({&ratings, &tags, &movies});
}

}  // namespace

std::vector<std::string> movieFilesIn(const std::string& folder) {
  return {joinPath(folder, "movies.csv"), joinPath(folder, "ratings.csv"), joinPath(folder, "tags.csv")};
}

void writeMovies(uint64_t scale, uint64_t seed, const std::string& path, const Job& job) {
  checkGeneratedScale(scale);
  const bool folderIsNew = !pathExists(path);
  try {
    writeTables(scale, seed, path, job);
  } catch (...) {
    if (folderIsNew) rmdir(path.c_str());
    throw;
  }
}

}  // namespace limno
