#pragma once

#include <memory>
#include <string_view>

#include "search/graph/graph_builder.h"

namespace limno {

// A MovieNetwork gathers MovieLens's rows, which must come as movies, then ratings, then tags. It makes the
// graph only at the end, because a limit decides which movies stay, and a user's keywords are movie titles.
class MovieNetwork {
 public:
  // When `limited`, only movies and users with a rating become nodes.
  MovieNetwork(GraphBuilder& graph, bool limited);
  MovieNetwork(const MovieNetwork&) = delete;
  MovieNetwork& operator=(const MovieNetwork&) = delete;
  ~MovieNetwork();

  // Returns false, and adds nothing, if the id came before.
  bool addMovie(uint64_t id, std::string_view title, std::string_view genres);
  void addRating(uint64_t user, uint64_t movie);
  void addTag(uint64_t user, uint64_t movie, std::string_view tag);

  // Returns the number of movies that have no title.
  uint64_t finish(const Job& job);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace limno
