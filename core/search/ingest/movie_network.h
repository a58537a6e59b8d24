#pragma once

#include <memory>
#include <string_view>

#include "search/graph/graph_builder.h"

namespace limno {

// Gathers MovieLens's rows, which must come as movies, then ratings, then tags. The graph can be made only at
// the end: a limit decides which movies stay, and a user's keywords are the titles of movies.
class MovieNetwork {
 public:
  // When `limited`, only movies and users with a rating become nodes.
  MovieNetwork(GraphBuilder& graph, bool limited);
  MovieNetwork(const MovieNetwork&) = delete;
  MovieNetwork& operator=(const MovieNetwork&) = delete;
  ~MovieNetwork();

  // False, and nothing is added, if the id came before.
  bool addMovie(uint64_t id, std::string_view title, std::string_view genres);
  void addRating(uint64_t user, uint64_t movie);
  void addTag(uint64_t user, uint64_t movie, std::string_view tag);

  // Gives the number of movies that have no title.
  uint64_t finish(const Job& job);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace limno
