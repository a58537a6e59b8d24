// This generator writes a web server's access log in Apache's combined format.

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <iterator>

#include "search/generate/distributions.h"
#include "search/generate/word_lists.h"
#include "search/generate/words.h"
#include "search/generate/writers.h"

namespace limno {
namespace {

// The clock goes from one request's time to the next, in smaller steps by day than by night.
class LogClock {
 public:
  void advance(Random& random) {
    constexpr uint64_t kRequestsInHour[] = {900,  700,  600,  500,  500,  600,  900,  1400,
                                            2100, 2700, 3100, 3200, 3100, 3200, 3400, 3300,
                                            3000, 2700, 2400, 2300, 2200, 1900, 1500, 1100};
    constexpr uint64_t kHour = 3'600'000;
    const uint64_t meanGap = kHour / kRequestsInHour[milliseconds_ / kHour % 24];
    milliseconds_ += random.below(2 * meanGap + 1);
  }

  void append(std::string& text) const {
    constexpr std::chrono::sys_days kFirstDay = std::chrono::year(2024) / 1 / 1;
    const uint64_t seconds = milliseconds_ / 1000;
    const std::chrono::year_month_day date =
        kFirstDay + std::chrono::days(static_cast<int>(seconds / 86'400));
    fmt::format_to(std::back_inserter(text), "[{:02}/{}/{}:{:02}:{:02}:{:02} +0000]",
                   static_cast<unsigned>(date.day()), kMonthNames[static_cast<unsigned>(date.month()) - 1],
                   static_cast<int>(date.year()), seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
  }

 private:
  uint64_t milliseconds_ = 0;
};

// The addresses come from the blocks that RFC 5737 reserves for documentation.
std::string drawAddress(Random& random) {
  constexpr std::string_view kNetworks[] = {"192.0.2", "198.51.100", "203.0.113"};
  const std::string_view network = drawItem(random, kNetworks);
  return fmt::format("{}.{}", network, 1 + random.below(254));
}

std::string drawAgent(Random& random) {
  constexpr std::string_view kSystems[] = {"Windows NT 10.0; Win64; x64", "Macintosh; Intel Mac OS X 10_15_7",
                                           "Linux; Android 14", "X11; Linux x86_64",
                                           "iPhone; CPU iPhone OS 17_2 like Mac OS X"};
  const std::string_view system = kSystems[drawEarly(random, std::size(kSystems))];
  const size_t age = drawEarly(random, 40);
  const uint64_t percentile = random.below(100);
  if (percentile < 55) {
    return fmt::format(
        "Mozilla/5.0 ({}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/{}.0.0.0 Safari/537.36", system,
        120 - age);
  }
  if (percentile < 80)
    return fmt::format("Mozilla/5.0 ({0}; rv:{1}.0) Gecko/20100101 Firefox/{1}.0", system, 121 - age);
  if (percentile < 94) {
    return fmt::format("Mozilla/5.0 (compatible; {}bot/2.1; +https://example.org/bot.html)",
                       capitalized(madeUpWord(WordUse::Place, age)));
  }
  return percentile < 98 ? fmt::format("curl/7.{}.0", 88 - age) : "-";
}

struct Visit {
  std::string address;
  std::string agent;
  std::string referrer;
};

struct SiteFile {
  std::string path;
  uint64_t bytes = 0;
  bool isPage = false;
};

class AccessLog {
 public:
  explicit AccessLog(uint64_t seed) : seed_(seed), random_(seed, "requests") {
    for (Visit& visit : visits_) visit = drawVisit();
  }

  void appendNext(std::string& text) {
    constexpr int kStatuses[] = {200, 304, 404, 301, 206, 403, 500};
    constexpr std::string_view kMethods[] = {"GET", "HEAD", "POST"};
    constexpr double kRequestsInVisit = 5;
    Visit& visit = visits_[random_.below(visits_.size())];
    if (drawChance(random_, 1 / kRequestsInVisit)) visit = drawVisit();
    const SiteFile file = fileOf(files_.draw(random_));
    const std::string_view method = kMethods[methods_.draw(random_)];
    const int status = kStatuses[statuses_.draw(random_)];
    const std::string bytes = method == "HEAD" ? "-" : drawBytesSent(status, file);
    clock_.advance(random_);

    text.append(visit.address).append(" - - ");
    clock_.append(text);
    fmt::format_to(std::back_inserter(text), " \"{} {} HTTP/1.1\" {} {} \"{}\" \"{}\"\n", method, file.path,
                   status, bytes, visit.referrer, visit.agent);
    const bool sendsReferrers = visit.referrer != "-";
    if (file.isPage && sendsReferrers) visit.referrer = "https://www.example.com" + file.path;
  }

 private:
  Visit drawVisit() {
    Random visitor = streamFor(seed_, "visitors", visitors_.draw(random_));
    Visit visit;
    visit.address = drawAddress(visitor);
    visit.agent = drawAgent(visitor);
    visit.referrer =
        drawChance(random_, 0.4) ? "-" : "https://example.org/search?q=" + vocabulary_.draw(random_);
    return visit;
  }

  SiteFile fileOf(uint64_t rank) const {
    struct Section {
      std::string_view folder;
      std::string_view ending;
    };
    constexpr std::string_view kCommonest[] = {
        "/favicon.ico",     "/",         "/static/site.css", "/static/site.js",
        "/images/logo.png", "/feed.xml", "/robots.txt"};
    constexpr Section kSections[] = {{"blog", ".html"}, {"images", ".png"}, {"docs", ".html"},
                                     {"projects", "/"}, {"images", ".jpg"}, {"static", ".js"},
                                     {"files", ".pdf"}};
    Random random = streamFor(seed_, "files", rank);
    SiteFile file;
    const uint64_t magnitude = uint64_t{512} << random.below(9);
    file.bytes = magnitude + random.below(magnitude);
    if (rank < std::size(kCommonest)) {
      file.path = kCommonest[rank];
    } else {
      const Section& section = kSections[drawEarly(random, std::size(kSections))];
      const std::string first = vocabulary_.draw(random);
      file.path = fmt::format("/{}/{}-{}{}", section.folder, first, vocabulary_.draw(random), section.ending);
    }
    file.isPage = file.path.ends_with('/') || file.path.ends_with(".html");
    return file;
  }

  std::string drawBytesSent(int status, const SiteFile& file) {
    constexpr size_t kErrorPageBytes = 280;
    if (status == 304) return "-";
    if (status == 206) return std::to_string(1 + random_.below(file.bytes));
    return std::to_string(status == 200 ? file.bytes : kErrorPageBytes + file.path.size());
  }

  uint64_t seed_;
  Random random_;
  LogClock clock_;
  Vocabulary vocabulary_{kComputingWords};
  Zipf files_{{{7, 0.3}, {500, 1.15}}, 1.7};
  Zipf visitors_{{{2000, 0.8}}, 2};
  Weighted methods_{{99.5, 0.4, 0.1}};
  Weighted statuses_{{91.2, 4.5, 2.1, 1.6, 0.5, 0.05, 0.05}};
  std::array<Visit, 8> visits_;  // those under way, whose requests interleave
};

}  // namespace

void writeLogs(uint64_t scale, uint64_t seed, const std::string& path, const Job& job) {
  AccessLog log(seed);
  writeRecords({"", [&](std::string& text) { log.appendNext(text); }, ""}, scale, path, job);
}

}  // namespace limno
