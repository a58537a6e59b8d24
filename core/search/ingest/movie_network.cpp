#include "search/ingest/movie_network.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>

#include "base/phrase.h"
#include "text/strings.h"

namespace limno {
namespace {

// A Member is a movie or a user.
struct Member {
  uint64_t id;
  bool isMovie;
  bool rated = false;
  std::string title;
  std::string moreText;          // genres and tags
  std::vector<uint32_t> movies;  // a user's movies, as indexes into `members`
};

using MembersById = boost::unordered_flat_map<uint64_t, uint32_t>;

}  // namespace

struct MovieNetwork::State {
  GraphBuilder& graph;
  bool limited;
  std::vector<Member> members;  // as they first appear
  MembersById movies;
  MembersById users;

  uint32_t member(MembersById& known, uint64_t id) {
    const auto [entry, isNew] = known.try_emplace(id, static_cast<uint32_t>(members.size()));
    if (isNew) members.push_back({id, &known == &movies});
    return entry->second;
  }

  bool isRated(const MembersById& known, uint64_t id) const {
    const auto entry = known.find(id);
    return entry != known.end() && members[entry->second].rated;
  }

  std::pair<Member&, Member&> link(uint64_t userId, uint64_t movieId) {
    const uint32_t user = member(users, userId);
    const uint32_t movie = member(movies, movieId);
    members[user].movies.push_back(movie);
    return {members[user], members[movie]};
  }
};

MovieNetwork::MovieNetwork(GraphBuilder& graph, bool limited)
    : state_(std::make_unique<State>(State{graph, limited})) {}

MovieNetwork::~MovieNetwork() = default;

bool MovieNetwork::addMovie(uint64_t id, std::string_view title, std::string_view genres) {
  if (state_->movies.contains(id)) return false;
  Member& movie = state_->members[state_->member(state_->movies, id)];
  movie.title = singleLine(title);
  if (asciiLowered(genres) != "(no genres listed)") movie.moreText = genres;
  return true;
}

void MovieNetwork::addRating(uint64_t user, uint64_t movie) {
  const auto [rater, rated] = state_->link(user, movie);
  rater.rated = rated.rated = true;
}

void MovieNetwork::addTag(uint64_t user, uint64_t movie, std::string_view tag) {
  if (state_->limited && !(state_->isRated(state_->users, user) && state_->isRated(state_->movies, movie)))
    return;
  state_->link(user, movie).second.moreText.append(" ").append(tag);
}

uint64_t MovieNetwork::finish(const Job& job) {
  GraphBuilder& graph = state_->graph;
  std::vector<Member>& members = state_->members;
  std::vector<NodeId> nodes(members.size(), kNoNode);
  std::vector<std::vector<KeywordId>> titleWords(members.size());
  uint64_t untitled = 0;
  for (size_t i = 0; i < members.size(); ++i) {
    job.checkpoint();
    const Member& member = members[i];
    if (state_->limited && !member.rated) continue;
    const std::string_view kind = member.isMovie ? "movie" : "user";
    nodes[i] = graph.addNode(graph.kind(kind),
                             member.title.empty() ? fmt::format("{} {}", kind, member.id) : member.title);
    if (!member.isMovie) continue;
    if (member.title.empty()) ++untitled;
    graph.addKeywords(nodes[i], member.title + " " + member.moreText);
    KeywordList words;
    titleWords[i] = graph.intern(words, words.cut(withoutEndOfShape(member.title, "(9999)")));
  }
  for (size_t i = 0; i < members.size(); ++i) {
    job.checkpoint();
    std::vector<uint32_t> movies = std::move(members[i].movies);
    std::ranges::sort(movies);
    forEachDistinct<uint32_t>(movies, [&](uint32_t movie, uint32_t) {
      graph.addEdge(nodes[i], nodes[movie]);
      graph.addKeywords(nodes[i], titleWords[movie]);
    });
  }
  return untitled;
}

}  // namespace limno
